#!/usr/bin/env bash
# What service.sh runs in its virtual machine: an operator's steps from docs/operators/installing.md, each checked.
set -Eeuo pipefail
[[ $0 == /root/service-guest.sh ]] || { echo "this changes the system that it runs on; use service.sh" >&2 && exit 2; }
trap 'echo "line $LINENO failed: $BASH_COMMAND"; journalctl --no-pager --lines 20 --unit daeguk' ERR
export DEBIAN_FRONTEND=noninteractive DAEGUK_CONFIG=/etc/daeguk/daeguk.toml

ask() { curl -fsS --retry 30 --retry-delay 1 --retry-connrefused "$@"; }
as_daeguk() { runuser -u daeguk -- daeguk "$@"; }
main_pid() { systemctl show --value --property MainPID daeguk; }
is() { [[ $(systemctl "is-$1" daeguk || true) == "$2" ]]; }

make_certificate() {
  openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -subj /CN=localhost \
    -out /root/fullchain.pem -keyout /root/privkey.pem 2>/dev/null
  install -m 640 -g daeguk /root/fullchain.pem /root/privkey.pem /etc/daeguk/
}

echo "== installing starts it, as its own user"
shopt -s nullglob
dpkg --install /var/cache/apt/archives/*.deb /root/daeguk.deb >/dev/null
is enabled enabled
ask http://127.0.0.1:8080/healthz
ask -d '{"game":"janggi","level":"novice"}' http://127.0.0.1:8080/api/ai/move
[[ $(stat --format %U "/proc/$(main_pid)" /var/lib/daeguk/daeguk.db) == $'daeguk\ndaeguk' ]]
grep -E '^Max open files +524288 +524288' "/proc/$(main_pid)/limits"
# The sandbox must not have kept the AI's threads from lowering their priority.
cat "/proc/$(main_pid)"/task/*/stat | awk '$19 > 0 { lowered = 1 } END { exit !lowered }'
systemd-analyze security --threshold 20 daeguk | tail -n 1

echo "== it is backed up, checked and moderated"
install -d -m 700 -o daeguk /var/backups/daeguk
as_daeguk backup /var/backups/daeguk/copy.db
as_daeguk check
[[ $(as_daeguk admin unban nobody 2>&1 || true) == *nobody* ]]

echo "== it comes back after SIGKILL"
killed=$(main_pid)
systemctl kill --signal KILL daeguk
ask --retry-all-errors http://127.0.0.1:8080/healthz
(($(main_pid) != killed))

echo "== it speaks TLS on port 443, and takes a new certificate without a restart"
make_certificate
sed -i -e 's/^#tls-/tls-/' -e 's/^listen = .*/listen = "0.0.0.0:443"/' "$DAEGUK_CONFIG"
systemctl restart daeguk
ask --cacert /root/fullchain.pem https://localhost/healthz
before=$(main_pid)
make_certificate
systemctl reload daeguk
ask --retry-all-errors --cacert /root/fullchain.pem https://localhost/healthz
(($(main_pid) == before))

echo "== an upgrade restarts it, with its settings"
dpkg --install /root/daeguk.deb >/dev/null
ask --cacert /root/fullchain.pem https://localhost/healthz
(($(main_pid) != before))

echo "== a backup is restored"
systemctl stop daeguk
mv -T /var/lib/daeguk /var/lib/daeguk.old
install -D -m 600 -o daeguk -g daeguk /var/backups/daeguk/copy.db /var/lib/daeguk/daeguk.db
systemctl start daeguk
ask --cacert /root/fullchain.pem https://localhost/healthz

echo "== an upgrade leaves a disabled service off"
systemctl disable --now daeguk
dpkg --install /root/daeguk.deb >/dev/null
is enabled disabled
is active inactive

echo "== a purge stops it, and leaves the database"
systemctl enable --now daeguk
dpkg --purge daeguk
is active inactive
[[ -s /var/lib/daeguk/daeguk.db && ! -e $DAEGUK_CONFIG ]]
[[ ! -L /etc/systemd/system/multi-user.target.wants/daeguk.service ]]

echo "all is well"
