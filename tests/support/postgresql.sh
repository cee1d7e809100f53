#!/usr/bin/env bash
# postgresql.sh FOLDER PORT PASSWORD [OPTION...]
#
# Becomes a PostgreSQL server on loopback, with its data in FOLDER, and ends when its parent does. Only the role `daeguk`
# can log in. That role may create databases, and is no superuser.
set -euo pipefail
folder=$1 port=$2 password=$3

# Debian keeps these programs off the PATH.
newest=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort --version-sort | tail -1)
PATH=$PATH:$newest
command -v initdb >/dev/null || {
  echo "these tests need PostgreSQL's programs, which ./run test installs" >&2
  exit 1
}

as_owner=(setpriv --pdeathsig QUIT)
if ((EUID == 0)); then # PostgreSQL refuses to run as root.
  chown nobody "$folder"
  as_owner+=(--reuid nobody --regid "$(id -g nobody)" --clear-groups)
fi

cd "$folder"
if [[ ! -d data ]]; then
  "${as_owner[@]}" initdb data --no-sync --encoding UTF8 --no-locale --auth-host scram-sha-256 --auth-local reject >/dev/null
  "${as_owner[@]}" postgres --single -F --log_checkpoints=off -D data postgres <<<"CREATE ROLE daeguk LOGIN CREATEDB PASSWORD '$password'" >/dev/null
fi
exec "${as_owner[@]}" postgres -D data -h 127.0.0.1 -p "$port" -k '' "${@:4}"
