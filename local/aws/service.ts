import { jsonReply, type Reply, type Request } from '../http/exchange';

/** A refusal under the name that the SDK knows it by. */
export class AwsError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly status = 400,
    readonly details: object = {},
  ) {
    super(message);
    this.name = code;
  }
}

export interface Permission {
  action: string;
  /** One of these must be allowed. */
  resources: string[];
  /** Values for the conditions of a policy. */
  context?: Record<string, string>;
}

/** One request to a service, understood but not yet carried out. */
export interface AwsCall {
  operation: string;
  needs: Permission[];
  run(may: (permission: Permission) => boolean): Promise<Reply> | Reply;
}

export interface AwsService {
  /** How to answer a request that AWS takes without a signature, if this is one. */
  unsigned?(request: Request): (() => Promise<Reply>) | undefined;
  understand(request: Request): AwsCall;
  refuse(error: AwsError): Reply;
}

export const refuseInJson = ({ code, message, status, details }: AwsError): Reply =>
  jsonReply({ __type: code, message, ...details }, status, { 'x-amzn-errortype': code });

export const unsupported = (what: string): AwsError =>
  new AwsError('UnknownOperationException', `The local backend has no stand-in for ${what}.`);

/** The operation of a request in one of AWS's JSON protocols. */
export const targetOf = (request: Request): string =>
  String(request.headers['x-amz-target']).split('.')[1] ?? '';
