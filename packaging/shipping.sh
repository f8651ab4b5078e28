# What the Windows packages and the Linux bundle have in common. They source this from the project's root.

version=$(sed -nE 's/^project\(Belfry VERSION ([0-9.]+).*/\1/p' CMakeLists.txt)
qml_modules=(QtQml QtQml/Models QtQml/WorkerScript QtQuick QtQuick/Layouts QtQuick/Templates QtQuick/Window Qt/labs/platform)
# Those that the programs have built in, and those whose files `ship_data` copies.
data_packages=(unicode-data node-prismjs node-emoji libboost1.81-dev libkainjow-mustache-dev fonts-inter
    fonts-dejavu-core qt6-translations-l10n)

# Takes Qt's QML folder, and the one to fill.
ship_qml() {
    local module
    for module in "${qml_modules[@]}"; do
        mkdir -p "$2/$module"
        find "$1/$module" -maxdepth 1 -type f ! -name '*.qmltypes' -exec cp -t "$2/$module" {} +
    done
}

# Takes the folder of the programs, and the top one.
ship_data() {
    install -D -m 644 -t "$1/fonts" /usr/share/fonts/opentype/inter/Inter-{Regular,Italic,Medium,SemiBold,Bold,BoldItalic}.otf \
        /usr/share/fonts/truetype/dejavu/DejaVuSansMono{,-Bold}.ttf
    install -D -m 644 -t "$2/translations" /usr/share/qt6/translations/qtbase_zh_CN.qm
    cp -r docs README.md CHANGELOG.md LICENSE "$2"
}

# Takes the top folder, and Debian packages that are installed here. Debian's files refer to the common licences.
ship_licences() {
    local package
    mkdir -p "$1/licences"
    cp -rL /usr/share/common-licenses "$1/licences"
    for package in "${@:2}" "${data_packages[@]}"; do
        cp "/usr/share/doc/$package/copyright" "$1/licences/$package.txt"
        dpkg-query -W -f '${source:Package} ${source:Version}\n' "$package"
    done | sort -u >>"$1/licences/sources.txt"
}

# Takes a function, and programs or libraries. Calls it once with the name of each library that they need. If it prints
# a path, that library's own needs are followed too.
each_library() {
    local -A seen
    local queue=("${@:2}") name path
    while ((${#queue[@]})); do
        for name in $(objdump -p "${queue[0]}" | sed -nE 's/^\s*(NEEDED|DLL Name:)\s+//p'); do
            [[ ${seen[$name]:-} ]] && continue
            seen[$name]=1
            path=$("$1" "$name")
            [[ -z $path ]] || queue+=("$path")
        done
        queue=("${queue[@]:1}")
    done
}
