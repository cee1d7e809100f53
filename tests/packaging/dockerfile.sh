#!/usr/bin/env bash
# tests/packaging/dockerfile.sh [FOLDER] carries out docker/Dockerfile without a container engine, each stage in a bare
# Debian 12 root, and then runs the result as its container would be run. It knows only the forms that the file uses.
# shellcheck source=tests/packaging/roots.sh
source "$(dirname "${BASH_SOURCE[0]}")/roots.sh"

# The files that the ignore file lets in.
make_context() {
  local allowed
  mapfile -t allowed < <(sed -n 's/^!//p' "$root/docker/Dockerfile.dockerignore")
  rm -rf "$roots/context"
  mkdir "$roots/context"
  git -C "$root" ls-files -z --cached --others --exclude-standard -- "${allowed[@]}" |
    tar -C "$root" --null --files-from - --create | tar -C "$roots/context" --extract --no-same-owner
}

# One a line, without comments.
instructions() {
  sed -E '/^\s*(#|$)/d' "$root/docker/Dockerfile" | sed -z 's/\\\n//g'
}

# copy [--from=STAGE] SOURCE FOLDER
copy() {
  local from=$roots/context
  if [[ $1 == --from=* ]]; then
    from=$roots/stage-${1#*=}
    shift
  fi
  if [[ $2 == /* ]]; then cp -a "$from/$1" "$stage$2"; else cp -a "$from/$1" "$stage$folder/$2"; fi
}

carry_out() {
  local words
  read -ra words <<<"$2"
  case $1 in
    FROM)
      [[ ${words[0]} == debian:12-slim ]] || fail "only Debian 12 can be stood in for, not ${words[0]}"
      stage=$roots/stage-${words[2]:-last} user=root folder=/ variables=()
      new_root "$stage"
      ;;
    WORKDIR) folder=$2 && mkdir -p "$stage$folder" ;;
    COPY) copy "${words[@]}" ;;
    RUN) inside "$stage" "$user" "$folder" "${variables[@]}" sh -c "$2" ;;
    USER) user=$2 ;;
    ENV) variables+=("${words[@]}") ;;
    VOLUME) volume=$2 ;;
    EXPOSE) port=$2 ;;
    HEALTHCHECK) health_check=${2#* CMD } ;;
    ENTRYPOINT | CMD) read -ra words <<<"${2//[\[\]\",]/}" && command+=("${words[@]}") ;;
    *) fail "this script does not know the instruction $1" ;;
  esac
}

start_container() {
  start_inside --net "$stage" "$user" "$folder" "${variables[@]}" "${command[@]}" >"$roots/output"
  wait_for_line "listening on http://0.0.0.0:$port" "$roots/output"
}

# As `docker exec`.
in_container() {
  nsenter --net --target "$background" chroot --userspec "$user" "$stage" \
    env --ignore-environment "${variables[@]}" "$@"
}

check_container() {
  local program
  start_container
  [[ $(in_container id --user) != 0 ]] || fail "it runs as root"
  in_container sh -c "$health_check" >/dev/null || fail "the health check fails on a running server"
  in_container curl -fsS "http://127.0.0.1:$port/" | grep -i '<!doctype html>' || fail "it has no page"
  in_container curl -fsS -d '{"game":"janggi","level":"novice"}' "http://127.0.0.1:$port/api/ai/move"
  in_container daeguk backup "$volume/copy.db"
  stop_background
  if inside --net "$stage" "$user" / "${variables[@]}" sh -c "$health_check"; then
    fail "the health check passes with no server"
  fi
  inside "$stage" "$user" / daeguk check --db "$volume/daeguk.db" || fail "the database is not in the volume"
  for program in c++ node; do
    [[ ! -e $stage/usr/bin/$program ]] || fail "$program is in the last stage"
  done
}

prepare_roots "$@"
make_context
command=()
while read -r instruction arguments; do
  say "$instruction $arguments"
  carry_out "$instruction" "$arguments"
done < <(instructions)
check_container
say "the Dockerfile's steps work"
