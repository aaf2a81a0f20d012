#include "core/statistics/letters.h"

#include <algorithm>
#include <vector>

namespace lifebench::lab {

QStringList compactLetters(std::size_t count, const std::function<bool(std::size_t, std::size_t)>& alike) {
    constexpr QStringView alphabet = u"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::vector<std::uint64_t> held(count); // A bit for each letter.
    QStringList letters(static_cast<qsizetype>(count));
    qsizetype used = 0;
    // The next letter goes to the two, and to every place that is like all that have it so far.
    const auto join = [&](std::size_t first, std::size_t second) {
        std::vector<std::size_t> members{first, second};
        for (std::size_t place = 0; place < count; ++place) {
            const auto fits = [&](std::size_t member) { return member == place || alike(member, place); };
            if (std::ranges::all_of(members, fits)) {
                members.push_back(place);
                held[place] |= std::uint64_t{1} << static_cast<unsigned>(used);
                letters[static_cast<qsizetype>(place)] += alphabet[used];
            }
        }
        ++used;
    };
    for (std::size_t first = 0; first < count; ++first) {
        for (std::size_t second = first + 1; second <= count; ++second) {
            const bool isLast = second == count;
            if (isLast ? held[first] != 0 : (held[first] & held[second]) != 0 || !alike(first, second)) {
                continue;
            }
            if (used == alphabet.size()) {
                return QStringList(static_cast<qsizetype>(count));
            }
            join(first, isLast ? first : second);
        }
    }
    return letters;
}

} // namespace lifebench::lab
