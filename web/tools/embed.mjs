// Writes files as the C++ source behind web/embedded.hpp. String literals compile far faster than number lists.

const BYTES_A_LINE = 256;

// An octal escape has at most three digits, so it cannot swallow a digit that follows. `?` could start a trigraph.
const escape = (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`;

function literal(bytes) {
  const lines = [];
  for (let at = 0; at === 0 || at < bytes.length; at += BYTES_A_LINE) {
    lines.push(`"${bytes.toString('latin1', at, at + BYTES_A_LINE).replace(/[^ -~]|["\\?]/g, escape)}"`);
  }
  return `{${lines.join('\n')}, ${bytes.length}}`;
}

/** `files` is a list of [path, Buffer]. */
export function embed(files) {
  const entries = files.map(([name, bytes]) => `File{${JSON.stringify(name)},\n${literal(bytes)}},`);
  return `// Written by web/tools/embed.mjs.
#include <array>

#include "web/embedded.hpp"

std::span<const daeguk::web::File> daeguk::web::files() {
  static constexpr std::array all{
${entries.join('\n')}
  };
  return all;
}
`;
}
