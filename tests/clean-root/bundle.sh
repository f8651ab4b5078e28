# Unpacks the bundle in a Debian 13 that has a desktop's libraries and no Qt, and joins its server from its app.

./dev package
make_root libgl1,libegl1,libx11-xcb1,libfontconfig1,libharfbuzz0b,libglib2.0-0t64,libdbus-1-3,libcurl4t64 trixie
[[ -z $(find "$root" -iname '*qt*' -name '*.so*') ]]
mkdir "$root/srv/any folder"
tar --extract --strip-components 1 --directory "$root/srv/any folder" --file build-package/belfry-*-linux-*.tar.gz

cat >"$root/srv/start" <<'EOF'
PATH="/srv/any folder/bin:$PATH"
belfry-server --data /srv/served --listen 127.0.0.1:0 --tls auto >/srv/server.log 2>&1 &
until grep -qs listening /srv/server.log; do kill -0 $! && sleep 0.2 || exit; done
belfry "$(grep -o 'belfry://.*' /srv/server.log)" 2>/srv/app.log &
until [ -e /srv/joined ]; do sleep 0.2; done
echo "battery staple" | belfryctl --data /srv/kit join "$(belfryctl --data /srv/served invite)" --handle kit --password-stdin
belfryctl --data /srv/kit message ada "Tea at five?"
wait
EOF
"${container[@]}" "${with_desktop[@]}" --private-network --as-pid2 env "${on_desktop[@]}" sh /srv/start >>"$root.log" </dev/null &
machine=$!
trap 'kill $machine; wait' EXIT

step "The app joins the server over TLS"
join_as_ada

step "A message from a second member"
touch "$root/srv/joined"
await 60 "the count in the title" has_window "^\(1\) Community"
import -window root "$root.png"
if grep -E '\.qml|plugin' "$root/srv/app.log"; then
    exit 1
fi
