pragma Singleton
import QtQuick

// Every colour and size. Spacing is counted in `grid`s.
QtObject {
    property bool dark: false
    property real scale: 1

    readonly property color background: dark ? "#16181d" : "#ffffff"
    readonly property color sidebar: dark ? "#101216" : "#f5f4f1"
    readonly property color raised: dark ? "#20232b" : "#ffffff"
    readonly property color inset: dark ? "#22252d" : "#f5f4f1"
    readonly property color text: dark ? "#e8e9ec" : "#1c1e22"
    readonly property color quiet: dark ? "#9aa0ab" : "#656a73"
    readonly property color line: dark ? "#2a2e37" : "#e6e4df"
    readonly property color strongLine: dark ? "#434955" : "#cfccc5"
    readonly property color accent: dark ? "#4fc3b5" : "#0b7269"
    readonly property color overAccent: dark ? "#0c211e" : "#ffffff"
    readonly property color selection: dark ? "#17302e" : "#e3f1ee"
    readonly property color liked: dark ? "#ff7d92" : "#c72c4c"
    readonly property color danger: liked
    readonly property color hover: dark ? "#0dffffff" : "#0a000000"
    readonly property color press: dark ? "#1fffffff" : "#1a000000"
    readonly property color shadow: dark ? "#30000000" : "#09000000"
    readonly property color scrim: dark ? "#99000000" : "#591c1e22"
    readonly property color clear: "transparent"
    readonly property color overAvatar: "#ffffff"
    readonly property real disabledOpacity: 0.45

    readonly property int grid: Math.round(4 * scale)
    readonly property int radius: 2 * grid
    readonly property int hairline: 1
    readonly property int focusWidth: 2

    readonly property int captionSize: Math.round(12 * scale)
    readonly property int smallSize: Math.round(13 * scale)
    readonly property int textSize: Math.round(14 * scale)
    readonly property int readingSize: Math.round(15 * scale)
    readonly property int headingSize: Math.round(17 * scale)
    readonly property int titleSize: Math.round(22 * scale)
    readonly property int displaySize: Math.round(28 * scale)
    readonly property real lineHeight: 1.18
    readonly property string codeFamily: "DejaVu Sans Mono"

    readonly property int smallIcon: 4 * grid
    readonly property int icon: Math.round(18 * scale)
    readonly property int largeIcon: 7 * grid
    readonly property int smallAvatar: 7 * grid
    readonly property int avatar: 9 * grid
    readonly property int largeAvatar: 16 * grid
    readonly property int smallControl: 7 * grid
    readonly property int control: 9 * grid
    readonly property int header: 13 * grid

    readonly property int sidebarWidth: 58 * grid
    readonly property int listWidth: 110 * grid
    readonly property int readingWidth: 144 * grid
    readonly property int formWidth: 104 * grid
    readonly property int menuWidth: 58 * grid
    readonly property int threePanes: 250 * grid
    readonly property int twoPanes: 160 * grid
    readonly property size settingsSize: Qt.size(130 * grid, 170 * grid)
    readonly property size windowSize: Qt.size(1280, 800) // a change of text size leaves the window as it is
    readonly property size smallestWindow: Qt.size(90 * grid, 120 * grid)

    readonly property int quick: 120
    readonly property int glance: 400
    readonly property int tipDelay: 600
    readonly property int toastTime: 6000

    // Goes before the HTML of a body.
    readonly property string proseStyle: `<style>
        p, li { line-height: 120%; }
        p, ul, ol, pre, table, blockquote { margin-top: ${2.5 * grid}px; margin-bottom: 0; }
        ul, ol { -qt-list-indent: 0; margin-left: ${6 * grid}px; }
        li { margin-top: ${grid}px; }
        h3, h4 { margin-top: ${4 * grid}px; margin-bottom: 0; font-weight: 600; }
        h4 { font-size: medium; }
        a { color: ${accent}; text-decoration: none; }
        code, pre { font-family: '${codeFamily}'; font-size: ${smallSize}px; background-color: ${inset}; }
        pre { white-space: pre-wrap; }
        blockquote { margin-left: ${4 * grid}px; margin-right: 0; color: ${quiet}; }
        table { border-collapse: collapse; border-width: ${hairline}px; border-style: solid; border-color: ${line}; }
        td, th { padding: ${1.5 * grid}px ${2.5 * grid}px; text-align: left; }
        .rule { color: ${quiet}; }
        .comment { color: ${quiet}; }
        .keyword { color: ${dark ? "#d7a3ff" : "#8a2fb0"}; }
        .string { color: ${dark ? "#8fd694" : "#1d6b33"}; }
        .number { color: ${dark ? "#f2b872" : "#9a4d00"}; }
        .name { color: ${dark ? "#8ab8ff" : "#1f56b5"}; }
        </style>`

    function avatarColor(handle: string): color {
        let hash = 0;
        for (let index = 0; index < handle.length; ++index) {
            hash = (hash * 131 + handle.charCodeAt(index)) % 9973;
        }
        return Qt.hsla(hash * 0.618034 % 1, 0.42, 0.39, 1);
    }
}
