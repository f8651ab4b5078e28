# Installs the packages on a booted root that has no network, joins its service from the app, and gets a popup.

within() { nsenter --target "$init" --all env --ignore-environment PATH=/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 "$@"; }
has_booted() { init=$(pgrep --parent "$machine" --exact systemd) && within systemctl is-active multi-user.target; }
invitation() { within journalctl --unit belfry-server --output cat | grep -o 'belfry://.*' | tail -1; }
as_service() { within runuser -u belfry -- belfryctl --data /var/lib/belfry "$@"; }

./dev package
make_root systemd,systemd-sysv,dbus
cp build-package/*.deb "$root/srv"
install="env DEBIAN_FRONTEND=noninteractive apt-get install --quiet=2 --no-install-recommends"
"${container[@]}" sh -c "apt-get update --quiet=2 && $install --download-only /srv/*.deb" >>"$root.log"

"${container[@]}" "${with_desktop[@]}" --boot --private-network >>"$root.log" </dev/null &
machine=$!
trap 'kill $machine; wait' EXIT
await 120 "systemd" has_booted

step "The server, with nothing that the app brings"
within sh -c "$install /srv/belfry-server_*.deb /srv/belfryctl_*.deb" >>"$root.log"
await 60 "the admin's invitation" invitation
[[ $(within stat --format '%U %a' /var/lib/belfry) == "belfry 700" ]]
within systemd-analyze security --threshold 20 belfry-server | tail -1

step "The app, and joining by the invitation"
within sh -c "$install /srv/belfry_*.deb" >>"$root.log"
within systemd-run --quiet --unit app --uid root env "${on_desktop[@]}" DBUS_SESSION_BUS_ADDRESS=unix:path=/mnt/desktop/bus \
    belfry "$(invitation)"
join_as_ada

step "A message from a second member"
within belfryctl --data /root/kit join "$(as_service invite)" --handle kit --password-stdin <<<"battery staple"
within belfryctl --data /root/kit message ada "Tea at five?"
within belfryctl --data /root/kit sync
await 60 "the popup" grep "body: 'Tea at five?'" "$BELFRY_VIRTUAL_DESKTOP/dunst.log"
await 60 "the count in the title" has_window "^\(1\) Community"
import -window root "$root.png"
if within journalctl --unit app | grep -E '\.qml|plugin'; then
    exit 1
fi

step "Purging keeps the community"
as_service check
within apt-get purge --quiet=2 belfry belfry-server belfryctl >>"$root.log"
within test -s /var/lib/belfry/community.sqlite
