import { createHash, createHmac, getDiffieHellman, hkdfSync, randomBytes } from 'node:crypto';

// Secure Remote Password, in Cognito's variant.

/** What is stored in place of a password, both in hexadecimal. */
export interface Verifier {
  salt: string;
  value: string;
}

const toInteger = (bytes: Buffer) => BigInt(`0x${bytes.toString('hex')}`);

/** Big-endian, with a leading zero where the first bit would read as a sign. */
function toBytes(integer: bigint): Buffer {
  const digits = integer.toString(16);
  const even = digits.length % 2 ? `0${digits}` : digits;
  return Buffer.from(/^[89a-f]/.test(even) ? `00${even}` : even, 'hex');
}

const sha256 = (...parts: Buffer[]) => createHash('sha256').update(Buffer.concat(parts)).digest();

const N = toInteger(getDiffieHellman('modp15').getPrime());
const G = 2n;
const K = toInteger(sha256(toBytes(N), toBytes(G)));

function power(base: bigint, exponent: bigint): bigint {
  let result = 1n;
  for (let square = base % N, rest = exponent; rest > 0n; rest >>= 1n) {
    if (rest & 1n) result = (result * square) % N;
    square = (square * square) % N;
  }
  return result;
}

/** `identity` is the pool's name followed by the user's id. */
export function verifierOf(
  identity: string,
  password: string,
  salt = toInteger(randomBytes(16)).toString(16),
): Verifier {
  const secret = sha256(
    toBytes(BigInt(`0x${salt}`)),
    sha256(Buffer.from(`${identity}:${password}`)),
  );
  return { salt, value: power(G, toInteger(secret)).toString(16) };
}

/** The server's half of one exchange: what to send, and a check of the client's proof. */
export function beginExchange(identity: string, verifier: Verifier, clientKey: string) {
  const A = BigInt(`0x${clientKey}`);
  const v = BigInt(`0x${verifier.value}`);
  const b = toInteger(randomBytes(32));
  const B = (K * v + power(G, b)) % N;
  const block = randomBytes(32);
  return {
    parameters: {
      SALT: verifier.salt,
      SRP_B: B.toString(16),
      SECRET_BLOCK: block.toString('base64'),
    },
    isProved(timestamp: string, signature: string): boolean {
      if (A % N === 0n) return false;
      const u = toInteger(sha256(toBytes(A), toBytes(B)));
      const shared = toBytes(power(A * power(v, u), b));
      const key = Buffer.from(hkdfSync('sha256', shared, toBytes(u), 'Caldera Derived Key', 16));
      const proof = createHmac('sha256', key).update(identity).update(block).update(timestamp);
      return proof.digest('base64') === signature;
    },
  };
}
