# For scripts that drive an installed app on the virtual desktop. Set `screenshot` to where a failure's picture goes.

step() { printf '\n== %s\n' "$*"; }

# await SECONDS WHAT COMMAND...
await() {
    local deadline=$((SECONDS + $1))
    until "${@:3}" >/dev/null 2>&1; do
        if ((SECONDS > deadline)); then
            import -window root "$screenshot"
            echo "Gave up waiting for $2. The screen is in $screenshot." >&2
            exit 1
        fi
        sleep 0.2
    done
}

# Prints the id of the window in front, if its title matches.
has_window() { [[ $(xdotool getactivewindow getwindowname) =~ $1 ]] && xdotool getactivewindow; }

photograph() { window=$(has_window Belfry) && import -window "$window" "$BELFRY_VIRTUAL_DESKTOP/$1.png"; }

# By more than a blinking cursor.
screen_has_changed() {
    photograph after || return
    (($(convert "$BELFRY_VIRTUAL_DESKTOP"/{before,after}.png -metric AE -compare -format '%[distortion]' info:) > 2000))
}

shows_a_page() {
    photograph before || return
    (($(identify -format %k "$BELFRY_VIRTUAL_DESKTOP/before.png") > 50))
}

# For an app that was started with the admin's invitation.
join_as_ada() {
    await 60 "the invitation's page" shows_a_page
    xdotool key Return
    await 60 "the page that asks for a name" screen_has_changed
    xdotool type $'Ada\rcorrect horse\r'
    await 60 "the community" has_window "^Community — Belfry$"
}
