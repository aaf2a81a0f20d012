#include "core/formats/peers/hunar_link.h"

#include "core/formats/peers/imported.h"
#include "core/models/particles/keys.h"
#include "core/text/number_text.h"

#include <QRegularExpression>

#include <cmath>

namespace lifebench {
namespace {

const QRegularExpression& linkPattern() {
    static const QRegularExpression pattern(R"(particle_life(\w*)\.html(?:\?[^#\s]*)?(?:(?:#|%23)([-\w.+]*\w))?)",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

/// Mulberry32 as JavaScript runs it: the counter is a double, and only its use wraps at 32 bits.
class Mulberry {
public:
    explicit Mulberry(double seed) : m_counter(seed) {}

    double uniform() {
        constexpr double wrap = 0x1p32;
        m_counter += 0x6d2b79f5;
        auto bits = static_cast<std::uint32_t>(static_cast<std::int64_t>(std::fmod(m_counter, wrap)));
        bits = (bits ^ (bits >> 15U)) * (bits | 1U);
        bits ^= bits + (bits ^ (bits >> 7U)) * (bits | 61U);
        return (bits ^ (bits >> 14U)) / wrap;
    }

private:
    double m_counter;
};

QString seedInLink(const QString& text) {
    QStringList seeds;
    for (const QRegularExpressionMatch& link : linkPattern().globalMatch(text)) {
        if (link.capturedLength(1) > 0) {
            throw InputError(Core::tr("only links to hunar4321's flat page, particle_life.html, can be opened"));
        }
        seeds << link.captured(2);
    }
    seeds.removeDuplicates();
    if (seeds.size() != 1) {
        throw InputError(Core::tr("it holds %1 different links; give one at a time").arg(seeds.size()));
    }
    return seeds.front();
}

double seedNumber(const QString& text) {
    bool hexadecimal = text.startsWith(u"0x", Qt::CaseInsensitive);
    const qulonglong whole = hexadecimal ? text.toULongLong(&hexadecimal, 16) : 0;
    const std::optional<double> number = hexadecimal ? static_cast<double>(whole) : parseNumber(text);
    if (!number) {
        throw InputError(Core::tr("a hunar4321 link must end in # and a number, the seed of its rules"));
    }
    return *number;
}

/// A link may also be the title of a table, saying where it came from.
bool holdsRuleTable(const QString& text) {
    try {
        const Table numbers = matrixFromText(text).numbers;
        return numbers.rows() > 1 && numbers.rows() == numbers.columns();
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

bool isHunarLink(const QString& text) {
    constexpr qsizetype longest = 4096;
    return text.size() <= longest && linkPattern().match(text).hasMatch() && !holdsRuleTable(text);
}

Opened importHunarLink(const QString& text, Seed seed) {
    constexpr int colors = 4;
    constexpr double kept = 0.3;
    const QString rulesSeed = seedInLink(text);
    Mulberry draws(seedNumber(rulesSeed));
    // There, positive repels, and the force is added after the friction.
    const Table rules = Table::generate(colors, colors, [&](int, int) { return 1 - 2 * draws.uniform(); });
    Opened opened = importedWorld(
        plainPhysics({{"width", 1600.0},
                      {"height", 900.0},
                      {"boundary", QString("bounce")},
                      {"law", QString("constant")},
                      {"radius", 80.0},
                      {"friction", kept},
                      {"force_scale", 1 / kept},
                      {"species_counts", NumberList(colors, 500)}},
                     hunarWalls(40, kept)),
        {{"rules", rules}}, seed,
        {Core::tr(
            "A hunar4321 link holds only the seed of its rules. Assumed: that page's starting settings, with four species of 500, and a world of 1600 x 900 px with walls that repel within 40 px and a random start at rest.")});
    opened.preset.name = "Life #" + excerpt(rulesSeed);
    opened.preset.view.set(particles::keys::speciesNames, QStringList{"Green", "Red", "Orange", "Cyan"});
    opened.preset.view.set(particles::keys::speciesColors, QStringList{"#2fd67a", "#ff4a3a", "#ffa500", "#2fe0f0"});
    return opened;
}

} // namespace lifebench
