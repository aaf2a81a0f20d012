#include "core/models/ecosystem/hand.h"

#include "core/run/event_values.h"
#include "core/text/json_fields.h"

namespace lifebench::ecosystem {
namespace {

constexpr std::array<QStringView, 5> paintActions{u"add_food", u"clear_food", u"rich_ground", u"usual_ground",
                                                  u"barren_ground"};
constexpr QStringView setFoodAction = u"set_food";
constexpr QStringView setGroundAction = u"set_ground";
constexpr QStringView releaseAction = u"release";
constexpr QStringView sowAction = u"sow";
constexpr QStringView recallAction = u"recall";
constexpr QStringView replaceAction = u"population";

struct CellValue {
    std::uint32_t cell;
    std::int32_t value;
};

/// New values for the food or the ground of some cells.
struct Repainting {
    bool ofGround;
    std::vector<CellValue> cells;
};

/// Throws InputError unless the event paints.
Repainting repaintingBy(const Event& event, const World& world) {
    if (event.action == setFoodAction || event.action == setGroundAction) {
        Repainting listed{event.action == setGroundAction, listIn<CellValue>(event, "cells")};
        for (const auto [cell, value] : listed.cells) {
            requireSoundState(cell < world.meadow().food.size() && value >= 0 &&
                              (!listed.ofGround || value <= static_cast<int>(Ground::Rich)));
        }
        return listed;
    }
    const auto paint = static_cast<std::size_t>(std::ranges::find(paintActions, event.action) - paintActions.begin());
    if (paint == paintActions.size()) {
        throw unknownAction(event);
    }
    const std::array values{static_cast<int>(world.habitat().foodCapacity), 0, static_cast<int>(Ground::Rich),
                            static_cast<int>(Ground::Usual), static_cast<int>(Ground::Barren)};
    const Place center{valueIn(event, "x", 0, forces::longestLength), valueIn(event, "y", 0, forces::longestLength)};
    Repainting brushed{static_cast<Paint>(paint) >= Paint::RichGround, {}};
    for (const std::uint32_t cell : world.meadow().cellsIn(center, valueIn(event, "radius", 0, widestBrush))) {
        brushed.cells.push_back({cell, values[paint]});
    }
    return brushed;
}

std::size_t countIn(const Event& event, const QString& key, double most) {
    return static_cast<std::size_t>(valueIn(event, key, 1, most, ValueType::Integer));
}

std::vector<Genome> releasedBy(const Event& event) {
    const std::vector<Genome> genomes = genomesFromJson(arrayAt(event.values, "genomes"));
    const std::size_t most = forces::maxCount / smallestGenome / genomes.size();
    const std::size_t copies = countIn(event, "copies", static_cast<double>(most));
    std::vector<Genome> all;
    for (const Genome& genome : genomes) {
        all.insert(all.end(), copies, genome);
    }
    return all;
}

void replaceOrganisms(World& world, const std::vector<Genome>& genomes) {
    World emptied = world; // The old ones must stay if the new do not fit.
    emptied.recall(0, world.tally().sowings);
    emptied.sow(genomes);
    world = std::move(emptied);
}

} // namespace

Event deeds::paint(Paint paint, const Place& center, double radius, bool continues) {
    return {.action = paintActions[static_cast<std::size_t>(paint)].toString(),
            .values = {{"x", center.x}, {"y", center.y}, {"radius", radius}},
            .continues = continues};
}

Event deeds::release(const std::vector<Genome>& genomes, int copies) {
    return {.action = releaseAction.toString(), .values = {{"genomes", genomesToJson(genomes)}, {"copies", copies}}};
}

Event deeds::sow(int count) {
    return {.action = sowAction.toString(), .values = {{"count", count}}};
}

Event deeds::replace(const QJsonArray& genomes) {
    return {.action = replaceAction.toString(), .values = {{"genomes", genomes}}};
}

void deeds::carryOut(const Event& event, World& world) {
    if (event.action == releaseAction) {
        world.release(releasedBy(event));
    } else if (event.action == sowAction) {
        world.sowAtRandom(countIn(event, "count", mostFounders));
    } else if (event.action == recallAction) {
        const auto sowing = static_cast<std::uint64_t>(valueIn(event, "sowing", 0, maxSeed, ValueType::Integer));
        world.recall(sowing, sowing + 1);
    } else if (event.action == replaceAction) {
        replaceOrganisms(world, genomesFromJson(arrayAt(event.values, "genomes")));
    } else {
        const Repainting repainting = repaintingBy(event, world);
        for (const auto [cell, value] : repainting.cells) {
            if (repainting.ofGround) {
                world.meadow().ground[cell] = static_cast<Ground>(value);
            } else {
                world.meadow().food[cell] = value;
            }
        }
    }
}

Event deeds::inverseOf(const Event& event, const World& world) {
    if (event.action == releaseAction || event.action == sowAction) {
        return {.action = recallAction.toString(),
                .values = {{"sowing", static_cast<qint64>(world.tally().sowings)},
                           {"action", event.action},
                           {"values", event.values}}};
    }
    if (event.action == recallAction) {
        return {.action = event.values["action"].toString(), .values = event.values["values"].toObject()};
    }
    const Repainting repainting = repaintingBy(event, world);
    std::vector<CellValue> before;
    for (const auto [cell, value] : repainting.cells) {
        const int now = repainting.ofGround ? static_cast<int>(world.meadow().ground[cell]) : world.meadow().food[cell];
        if (now != value) {
            before.push_back({cell, now});
        }
    }
    return eventWithList(repainting.ofGround ? setGroundAction : setFoodAction, "cells", before);
}

bool deeds::changesPopulation(const Event& event) {
    return event.action == releaseAction || event.action == sowAction || event.action == recallAction ||
           event.action == replaceAction;
}

QString deeds::describe(const Event& event) {
    if (event.continues) {
        return {};
    }
    const QMap<QStringView, QString> texts{{paintActions[0], Core::tr("Added food")},
                                           {paintActions[1], Core::tr("Cleared food")},
                                           {paintActions[2], Core::tr("Painted rich ground")},
                                           {paintActions[3], Core::tr("Painted usual ground")},
                                           {paintActions[4], Core::tr("Painted barren ground")},
                                           {setFoodAction, Core::tr("Put the food back as it was")},
                                           {setGroundAction, Core::tr("Put the ground back as it was")},
                                           {releaseAction, Core::tr("Released organisms")},
                                           {sowAction, Core::tr("Sowed new founders")},
                                           {recallAction, Core::tr("Took the newcomers and their descendants away")},
                                           {replaceAction, Core::tr("Replaced the population")}};
    return texts.value(event.action);
}

} // namespace lifebench::ecosystem
