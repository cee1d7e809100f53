// Self-signed certificates for 127.0.0.1.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';

const KEYS = { ec: ['ec', '-pkeyopt', 'ec_paramgen_curve:P-256'], rsa: ['rsa:2048'] };

/** Writes NAME.pem and NAME.key into `folder`, and gives their paths and the certificate's text. */
export function makeCertificate(folder, name, { kind = 'ec', issuer } = {}) {
  const [cert, key] = ['pem', 'key'].map((ending) => path.join(folder, `${name}.${ending}`));
  const subject = ['-subj', `/CN=${name}`, '-addext', 'subjectAltName=IP:127.0.0.1'];
  const signer = issuer ? ['-CA', issuer.cert, '-CAkey', issuer.key] : [];
  const flags = ['-newkey', ...KEYS[kind], '-noenc', ...subject, ...signer, '-out', cert, '-keyout', key];
  execFileSync('openssl', ['req', '-x509', ...flags], { stdio: 'pipe' });
  return { cert, key, pem: readFileSync(cert, 'utf8') };
}
