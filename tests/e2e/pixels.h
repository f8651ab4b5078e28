#pragma once

#include "tests/support/virtual_desktop.h"

namespace belfry::test {

inline bool shows(const Pixels& pixels, int colour) {
    int matches = 0;
    for (qsizetype at = 0; at + 2 < pixels.size(); at += 3) {
        const auto isNear = [&](int channel) {
            return std::abs(uchar(pixels[at + channel]) - (colour >> (16 - 8 * channel) & 0xff)) < 8;
        };
        matches += isNear(0) && isNear(1) && isNear(2) ? 1 : 0;
    }
    return matches > 50;
}

inline constexpr int tileGreen = 0x0b7269;
inline constexpr int badgeRed = 0xc72c4c;

} // namespace belfry::test
