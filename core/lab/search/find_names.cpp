#include "core/lab/search/find_names.h"

#include <QCoreApplication>

#include <limits>

namespace lifebench::search {
namespace {

/// The word for values below a limit, and not below that of the grade before.
struct Grade {
    double below;
    const char* word;
};
using Scale = std::vector<Grade>;

constexpr double unlimited = std::numeric_limits<double>::infinity();

enum Quality : std::uint8_t { Stay, Pace, Blend, Grain, Swarm, Bulk, Walls, Stature, Build, Stride, Roll, Swim };

const std::vector<Scale>& scales() {
    static const std::vector<Scale> all{
        // Stay and Pace: the speed in px a step, where few particles get anywhere and where more do.
        {{0.25, QT_TRANSLATE_NOOP("Find", "Resting")}, {unlimited, QT_TRANSLATE_NOOP("Find", "Jittering")}},
        {{0.45, QT_TRANSLATE_NOOP("Find", "Slow")},
         {0.9, QT_TRANSLATE_NOOP("Find", "Steady")},
         {1.8, QT_TRANSLATE_NOOP("Find", "Brisk")},
         {unlimited, QT_TRANSLATE_NOOP("Find", "Fast")}},
        // Blend: near pairs of two species, where a blind mixture has 1.
        {{0.25, QT_TRANSLATE_NOOP("Find", "sorted")},
         {0.6, QT_TRANSLATE_NOOP("Find", "mottled")},
         {unlimited, QT_TRANSLATE_NOOP("Find", "mixed")}},
        // Grain: near particles of the same species, where a uniform scatter has 1.
        {{2, QT_TRANSLATE_NOOP("Find", "haze")},
         {4, QT_TRANSLATE_NOOP("Find", "patches")},
         {8, QT_TRANSLATE_NOOP("Find", "clumps")},
         {16, QT_TRANSLATE_NOOP("Find", "bodies")},
         {unlimited, QT_TRANSLATE_NOOP("Find", "knots")}},
        {{unlimited, QT_TRANSLATE_NOOP("Find", "swarms")}},
        // Bulk: the particles in a body.
        {{2, QT_TRANSLATE_NOOP("Find", "haze")},
         {15, QT_TRANSLATE_NOOP("Find", "specks")},
         {100, QT_TRANSLATE_NOOP("Find", "clumps")},
         {unlimited, QT_TRANSLATE_NOOP("Find", "masses")}},
        {{unlimited, QT_TRANSLATE_NOOP("Find", "crust")}},
        // Stature: the mean height in metres.
        {{0.25, QT_TRANSLATE_NOOP("Find", "Flat")},
         {0.55, QT_TRANSLATE_NOOP("Find", "Squat")},
         {unlimited, QT_TRANSLATE_NOOP("Find", "Tall")}},
        // Build: the joints.
        {{4.5, QT_TRANSLATE_NOOP("Find", "few-jointed")}, {unlimited, QT_TRANSLATE_NOOP("Find", "many-jointed")}},
        // Stride: the share of the time in the air.
        {{0.1, QT_TRANSLATE_NOOP("Find", "creeper")},
         {0.35, QT_TRANSLATE_NOOP("Find", "skipper")},
         {unlimited, QT_TRANSLATE_NOOP("Find", "hopper")}},
        {{unlimited, QT_TRANSLATE_NOOP("Find", "roller")}},
        {{unlimited, QT_TRANSLATE_NOOP("Find", "swimmer")}},
    };
    return all;
}

QString wordFor(Quality quality, double value = 0) {
    const Scale& scale = scales()[quality];
    return std::find_if(scale.begin(), scale.end() - 1, [&](const Grade& grade) { return value < grade.below; })->word;
}

QString tableName(const particles::Traits& traits, int species, const QString& form) {
    constexpr double fewMoving = 0.1;
    QStringList words{wordFor(traits.moving < fewMoving ? Stay : Pace, traits.speed())};
    if (species > 1) {
        words << wordFor(Blend, traits.mixing);
    }
    return (words << form).join(u' ');
}

} // namespace

QString nameOfTable(const particles::Traits& traits, int species) {
    // Crowds in which most near pairs soon part.
    const bool swarms = traits.crowding >= 4 && traits.lasting < 0.5;
    const QString form = swarms ? wordFor(Swarm) : wordFor(Grain, traits.crowding);
    return tableName(traits, species, traits.atWalls > 0.5 ? wordFor(Walls) : form);
}

QString nameOfTable(const particles::Traits& traits, int species, double bodySize) {
    return tableName(traits, species, wordFor(Bulk, bodySize));
}

QString nameOfBody(const BodyTraits& body) {
    constexpr double turnsOfARoller = 2;
    const QString build = wordFor(Build, body.joints);
    if (body.inWater) { // Height and time off the ground say nothing there.
        return build.left(1).toUpper() + build.mid(1) + u' ' + wordFor(Swim);
    }
    return QStringList{wordFor(Stature, body.height), build,
                       body.turns >= turnsOfARoller ? wordFor(Roll) : wordFor(Stride, body.airtime)}
        .join(u' ');
}

QString translatedFindName(const QString& name) {
    constexpr qsizetype longest = 40;
    const QStringList words = name.left(longest).split(u' ');
    const auto translated = [](const QString& word) {
        for (const Scale& scale : scales()) {
            for (const Grade& grade : scale) {
                if (word.compare(QLatin1String(grade.word), Qt::CaseInsensitive) == 0) {
                    const QString text = QCoreApplication::translate("Find", grade.word);
                    return text == QLatin1String(grade.word) ? word : text;
                }
            }
        }
        return QString();
    };
    QString text;
    for (const QString& word : words) {
        const QString next = translated(word);
        if (next.isEmpty() || words.size() < 2 || name.size() > longest) {
            return {};
        }
        text = text.isEmpty()
                   ? next
                   : QCoreApplication::translate("Find", "%1 %2", "Joins the words of a name").arg(text, next);
    }
    return text;
}

} // namespace lifebench::search
