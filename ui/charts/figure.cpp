#include "ui/charts/figure.h"

#include <array>

namespace lifebench {

QColor seriesColor(std::size_t index) {
    // After Okabe and Ito, without the yellow that vanishes on white; then nine more, which are less distinct.
    constexpr std::array<QRgb, 16> colors{0x1f83c4, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9,
                                          0x888888, 0x7a5fd0, 0x999933, 0xaa3377, 0x8c613c, 0x6fcdb8,
                                          0xffaa77, 0x992299, 0xb0b0d8, 0x336b22};
    return {colors.at(index % colors.size())};
}

} // namespace lifebench
