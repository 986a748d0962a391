import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { ProcessSettings } from '../../local/process';
import { backendProgram } from './builds';

/** The local backend in a child process. */
export class BackendProcess {
  /** Everything that it and its functions have printed. */
  output = '';
  private child?: ChildProcess;

  constructor(private readonly nodeFlags: string[] = []) {}

  async start(settings: ProcessSettings): Promise<void> {
    const program = await backendProgram();
    const child = fork(program, [JSON.stringify(settings)], {
      execArgv: this.nodeFlags,
      silent: true,
    });
    this.child = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on('data', (chunk: Buffer) => {
        const text = chunk.toString();
        this.output += text;
        if (process.env.BACKEND_LOG || text.startsWith('IAM:')) process.stderr.write(text);
      });
    }
    const [message] = (await Promise.race([
      once(child, 'message'),
      once(child, 'close'),
    ])) as unknown[];
    if (message !== 'ready') throw new Error(`The backend did not start:\n${this.output}`);
  }

  get isRunning(): boolean {
    return this.child?.exitCode === null && !this.child.signalCode;
  }

  /** `kill -9`. */
  async kill(): Promise<void> {
    const { child } = this;
    if (!child || !this.isRunning) return;
    child.kill('SIGKILL');
    await once(child, 'exit');
  }
}
