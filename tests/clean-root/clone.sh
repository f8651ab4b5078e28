# Clones what is committed, and runs the README's two commands as a user who has sudo and nothing else installed.

as_user=(runuser --user ada -- env --chdir /home/ada)
has_ended() { ! kill -0 "$1"; }
is_open_or_over() { has_window Belfry || has_ended "$app"; }

make_root sudo,git,ca-certificates
# Whatever authorities this computer's own network makes it trust
cp --recursive /usr/local/share/ca-certificates "$root/usr/local/share"
"${container[@]}" sh -c "update-ca-certificates && useradd --create-home ada" >>"$root.log"
echo "ada ALL=(ALL) NOPASSWD: ALL" >"$root/etc/sudoers.d/ada"
"${container[@]}" --bind-ro "$(git rev-parse --absolute-git-dir):/mnt/belfry.git" "${as_user[@]}" \
    sh -c "git config --global safe.directory /mnt/belfry.git && git clone file:///mnt/belfry.git belfry"

mapfile -t commands < <(sed -n '/^```sh$/,/^```$/{/^```/!p;/^```$/q}' "$root/home/ada/belfry/README.md")
((${#commands[@]} == 2))

step "${commands[0]}"
"${container[@]}" "${with_desktop[@]}" "${as_user[@]}" "${on_desktop[@]}" bash -c "cd belfry && ${commands[0]}" >>"$root.log" &
app=$!
await 3600 "the window" is_open_or_over
has_window Belfry >/dev/null
xdotool key ctrl+q
await 60 "the app to quit" has_ended "$app"
wait "$app"

step "${commands[1]}"
"${container[@]}" "${as_user[@]}" bash -c "cd belfry && ${commands[1]}" </dev/null |
    tee --append "$root.log" | grep --line-buffered -v -e '^\[' -e Start
