#include "core/run/twin.h"

#include "core/text/number_text.h"

namespace lifebench {
namespace {

Run copyWith(const Run& original, const Difference& difference) {
    RunRecord record = original.record();
    if (difference.needsFreshStart(*record.start.model)) {
        if (original.step() > 0) {
            throw InputError(Core::tr("%1 cannot change during a run, so such a twin must begin at step 0")
                                 .arg(difference.text().section(u'=', 0, 0)));
        }
        return Run(difference.appliedTo(record.start));
    }
    Run copy(std::move(record));
    if (difference.isNudge()) {
        copy.apply(Event::nudge());
    } else {
        copy.setParameters(difference.appliedTo(copy.current()).parameters);
    }
    return copy;
}

/// Adds the cells that `table` has for this step, or NaN. `next` is the first row that may have it.
void appendRowAt(double step, const DataTable& table, std::size_t& next, std::vector<double>& cells) {
    while (next < table.rowCount() && table.row(next).front() < step) {
        ++next;
    }
    if (next < table.rowCount() && table.row(next).front() == step) {
        std::ranges::copy(table.row(next).subspan(1), std::back_inserter(cells));
    } else {
        cells.resize(cells.size() + table.width() - 1, std::numeric_limits<double>::quiet_NaN());
    }
}

} // namespace

Difference Difference::fromText(const Model& model, const QString& text) {
    if (text.trimmed() == Event::nudgeAction) {
        return {};
    }
    if (!text.contains(u'=')) {
        throw InputError(Core::tr("a twin differs by \"nudge\" or by KEY=VALUE, and not by \"%1\"").arg(excerpt(text)));
    }
    if (text.section(u'=', 0, 0).trimmed() != u"seed") {
        return {.change = changeFromText(model.info().parameters, text)};
    }
    const double number = parseNumber(text.section(u'=', 1)).value_or(std::numeric_limits<double>::quiet_NaN());
    ParameterSpec{.key = "seed", .label = {}, .help = {}, .type = ValueType::Integer, .maximum = maxSeed}.checkNumber(
        number, "seed");
    return {.seed = static_cast<Seed>(number)};
}

QString Difference::text() const {
    if (change) {
        return change->address() + u'=' + valueToText(change->value);
    }
    return seed ? "seed=" + QString::number(*seed) : Event::nudgeAction.toString();
}

bool Difference::needsFreshStart(const Model& model) const {
    return seed || (change && model.info().parameters.at(change->key).effect == Effect::Restart);
}

Preset Difference::appliedTo(Preset preset) const {
    preset.seed = seed.value_or(preset.seed);
    if (change) {
        preset.change({*change});
    }
    return preset;
}

Twin::Twin(const Run& original, const Difference& difference)
    : m_difference(std::make_shared<const Difference>(difference)), m_run(copyWith(original, difference)),
      m_eventsFollowed(difference.needsFreshStart(*original.current().model) ? 0 : original.events().size()),
      m_divergence({.columns = {"step", divergenceMetric.toString()}, .cells = {}}) {
    follow(original);
    measure(original);
}

bool Twin::hasCaughtUpWith(const Run& original) const {
    return m_run.step() == original.step() && m_eventsFollowed == original.events().size();
}

bool Twin::follow(const Run& original, const Interrupt& interrupt) {
    const std::vector<Event>& events = original.events();
    while (!hasCaughtUpWith(original)) {
        if (m_eventsFollowed < events.size() && events[m_eventsFollowed].step <= m_run.step()) {
            if (!repeat(events[m_eventsFollowed], interrupt)) {
                return false;
            }
            ++m_eventsFollowed;
        } else if (!m_run.advance(interrupt)) {
            return false;
        }
    }
    if (original.step() % original.simulation().sampleInterval() == 0) {
        measure(original);
    }
    return true;
}

bool Twin::repeat(const Event& event, const Interrupt& interrupt) {
    if (event.action != Event::setAction) {
        return m_run.apply(event, interrupt);
    }
    Preset next = m_run.current();
    Changes changes = changesFromJson(next.model->info().parameters, event.values);
    // Where they differ, the twin keeps its own value.
    if (const std::optional<Change>& own = m_difference->change) {
        std::erase_if(changes, [&](const Change& each) { return each.key == own->key && !own->isCell(); });
        if (std::ranges::count(changes, own->key, &Change::key) > 0) {
            changes.push_back(*own);
        }
    }
    next.change(changes);
    return m_run.setParameters(next.parameters, event.continues, event.over, interrupt);
}

void Twin::measure(const Run& original) {
    if (std::exchange(m_measuredAt, original.step()) != original.step()) {
        m_divergence.append(
            std::array{static_cast<double>(original.step()), original.simulation().distanceTo(m_run.simulation())});
    }
}

TwinState Twin::state() const {
    std::unique_ptr<Frame> frame = m_run.simulation().frame();
    frame->step = m_run.step();
    return {m_difference, m_run.current(), std::move(frame), m_run.history(), m_run.events(), m_divergence};
}

DataTable Twin::historyBeside(const Run& original) const {
    const DataTable first = original.history().table();
    const DataTable apart = m_divergence.table();
    const DataTable second = m_run.history().table();
    DataTable both{.columns = first.columns + apart.columns.mid(1), .cells = {}};
    for (const QString& key : second.columns.mid(1)) {
        both.columns << "twin_" + key;
    }
    std::size_t nextApart = 0;
    std::size_t nextSecond = 0;
    for (std::size_t row = 0; row < first.rowCount(); ++row) {
        std::ranges::copy(first.row(row), std::back_inserter(both.cells));
        appendRowAt(first.row(row).front(), apart, nextApart, both.cells);
        appendRowAt(first.row(row).front(), second, nextSecond, both.cells);
    }
    return both;
}

} // namespace lifebench
