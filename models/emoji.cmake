# The emoji that the picker offers, from Unicode's own list: a line "# GROUP", then one "EMOJI NAME" for each.
find_file(EmojiTest emoji-test.txt PATHS /usr/share/unicode/emoji NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${EmojiTest})

file(READ ${EmojiTest} table)
string(REPLACE ";" "," table "${table}") # or each line would be two entries of a list
string(REGEX MATCHALL "# group: [^\n]+|fully-qualified +# [^\n]+" lines "${table}")
list(FILTER lines EXCLUDE REGEX "skin tone|group: Component")
list(JOIN lines "\n" emoji)
string(REGEX REPLACE "fully-qualified +# ([^ ]+) E[0-9.]+" "\\1" emoji "${emoji}")
string(REPLACE "# group: " "# " emoji "${emoji}")

file(CONFIGURE OUTPUT emoji.txt CONTENT "@emoji@\n" @ONLY)
qt_add_resources(belfry_models emoji PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${CMAKE_CURRENT_BINARY_DIR}/emoji.txt)
