#include "core/models/ecosystem/muller.h"

#include <numeric>

namespace lifebench::ecosystem {
namespace {

/// The places of the families to show, in order.
std::vector<std::size_t> shownFamilies(const Census& census, std::size_t most) {
    constexpr double leastShare = 0.02;
    std::vector<double> peaks(census.families.size());
    for (const Census::Count& count : census.counts) {
        for (const Census::Head& head : count.heads) {
            const std::size_t place = census.placeOf(head.family);
            const double share = static_cast<double>(head.members) / static_cast<double>(count.living);
            peaks[place] = std::max(peaks[place], census.families[place].designed != 0 ? 2 : share);
        }
    }
    std::vector<std::size_t> places(peaks.size());
    std::iota(places.rbegin(), places.rend(), 0); // Of equals, the latest are shown.
    std::erase_if(places, [&](std::size_t place) { return peaks[place] < leastShare; });
    std::ranges::stable_sort(places, std::greater(), [&](std::size_t place) { return peaks[place]; });
    places.resize(std::min(places.size(), most));
    std::ranges::sort(places);
    return places;
}

} // namespace

std::vector<MullerBand> mullerBands(const Census& census, std::size_t most) {
    const std::vector<std::size_t> shown = shownFamilies(census, most);
    const std::size_t none = shown.size();
    const std::vector<double> zeros(census.counts.size());
    std::vector<MullerBand> bands;
    std::vector<std::size_t> parents;
    std::vector<std::size_t> bandOf(census.families.size() + 1, none);
    for (std::size_t place = 0; place < census.families.size(); ++place) {
        bandOf[place] = bandOf[census.placeOf(census.families[place].parent)];
        if (std::ranges::binary_search(shown, place)) {
            parents.push_back(std::exchange(bandOf[place], bands.size()));
            bands.push_back({census.families[place], zeros, zeros, zeros});
        }
    }
    for (std::size_t moment = 0; const Census::Count& count : census.counts) {
        std::vector<double> own(none + 1);
        for (const Census::Head& head : count.heads) {
            own[bandOf[census.placeOf(head.family)]] +=
                static_cast<double>(head.members) / static_cast<double>(count.living);
        }
        std::vector<double> clade = own;
        std::vector<double> gaps(none + 1, 1); // A family's own share lies below, between and above its offshoots.
        for (std::size_t band = none; band-- > 0;) {
            clade[parents[band]] += clade[band];
            ++gaps[parents[band]];
        }
        const auto gapIn = [&](std::size_t band) { return band == none ? 0 : own[band] / gaps[band]; };
        std::vector<double> next(none + 1);
        for (std::size_t band = 0; band < none; ++band) {
            const double low = next[parents[band]];
            next[parents[band]] += clade[band] + gapIn(parents[band]);
            next[band] = low + gapIn(band);
            bands[band].low[moment] = low;
            bands[band].clade[moment] = clade[band];
            bands[band].own[moment] = own[band];
        }
        ++moment;
    }
    return bands;
}

} // namespace lifebench::ecosystem
