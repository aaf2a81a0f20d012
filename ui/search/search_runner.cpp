#include "ui/search/search_runner.h"

#include "core/lab/search/options.h"
#include "core/lab/search/ranked_list.h"
#include "core/support/parallel.h"
#include "ui/search/map/map_painter.h"

namespace lifebench::search {

SearchRunner::SearchRunner(TaskBar& bar) : m_bar(bar) {
    constexpr int millisecondsBetweenLooks = 500;
    m_collecting.setInterval(millisecondsBetweenLooks);
    connect(&m_collecting, &QTimer::timeout, this, &SearchRunner::collect);
    connect(&bar, &TaskBar::busyChanged, this, [this] {
        if (!m_bar.isBusy()) {
            end();
        }
    });
    connect(&m_ranking, &Task::ended, this, [this] { m_requests.erase(m_requests.begin()); });
}

void SearchRunner::goOn(const std::shared_ptr<Round>& round, std::int64_t budget) {
    if (m_running) {
        m_next = {round, budget};
        m_bar.cancel();
        return;
    }
    m_running = round;
    m_sinceLook.start();
    m_collecting.start();
    m_bar.start([searches = copyOf(round->searches), budget, mail = m_mail](Job& job) {
        const auto post = [&](std::size_t place, const Search::Entry& entry) {
            const std::scoped_lock lock(mail->mutex);
            mail->entries.emplace_back(place, entry);
        };
        bool whole = false;
        withThreads(0, [&] {
            whole = search::goOn(searches, budget, job, post,
                                 [&] { return applySteerings(*searches.front(), *mail, job.interrupt()); });
        });
        return whole;
    });
}

void SearchRunner::end() {
    m_collecting.stop();
    collect();
    const std::shared_ptr<Round> round = std::exchange(m_running, {});
    Q_EMIT changed(round);
    QTimer::singleShot(0, this, [this, round] {
        if (m_running) {
            return;
        }
        if (!m_mail->steerings.empty()) { // The work has ended, so nothing else holds the mail.
            goOn(round, 0);
        } else if (const auto next = std::exchange(m_next, {})) {
            goOn(next->first, next->second);
        }
    });
}

void SearchRunner::steer(const std::shared_ptr<Round>& round, const Steering& steering) {
    {
        const std::scoped_lock lock(m_mail->mutex);
        m_mail->steerings.push_back(steering);
    }
    if (!m_running) {
        goOn(round, 0);
    }
}

bool SearchRunner::applySteerings(Search& search, Mail& mail, const Interrupt& interrupt) {
    for (std::unique_lock lock(mail.mutex); !mail.steerings.empty();) {
        const Steering steering = mail.steerings.front();
        mail.steerings.pop_front();
        lock.unlock();
        const std::optional<Search::Entry> entry = grant(steering, dynamic_cast<const Atlas&>(search), mail, interrupt);
        lock.lock();
        if (!entry) { // A pause stops the breeding. What the user asked for is granted once the work has ended.
            mail.steerings.push_front(steering);
            return false;
        }
        search.record(*entry);
        mail.entries.emplace_back(0, *entry);
    }
    return true;
}

std::optional<Atlas::Entry> SearchRunner::grant(const Steering& steering, const Atlas& atlas, Mail& mail,
                                                const Interrupt& interrupt) {
    if (const auto* aim = std::get_if<std::optional<QRect>>(&steering)) {
        return Atlas::Entry{
            .kind = Atlas::Entry::Kind::Aimed, .evaluations = atlas.standing().evaluations, .aim = *aim};
    }
    const Atlas::ElitePtr find = atlas.judge(std::get<QJsonValue>(steering), interrupt);
    if (!find) {
        return std::nullopt;
    }
    const Atlas::Entry entry = atlas.entryFor(find);
    const QPoint cell = atlas.plan().cellOf(*find);
    const QString sound = entry.finds.empty() ? tr("Yours scores %1, and does not beat the one in column %2, row %3.")
                                              : tr("Yours scores %1, and takes the cell in column %2, row %3.");
    const std::scoped_lock lock(mail.mutex);
    mail.outcomes << (find->score == evolution::unfit ? tr("Yours takes no cell, because it breaks or does not last.")
                                                      : sound.arg(fitnessLabel(*find)).arg(cell.x()).arg(cell.y()));
    return entry;
}

void SearchRunner::collect() {
    std::unique_lock lock(m_mail->mutex);

    const auto entries = std::exchange(m_mail->entries, {});
    const QStringList outcomes = std::exchange(m_mail->outcomes, {});
    lock.unlock();
    m_running->milliseconds += m_sinceLook.restart();
    for (const auto& [place, entry] : entries) {
        m_running->searches[place]->record(entry);
        m_running->markChanged();
    }
    if (m_running->list() != nullptr) {
        const auto latest = std::find_if(m_requests.rbegin(), m_requests.rend(),
                                         [this](const Request& request) { return request.round == m_running; });
        rerank(m_running, latest != m_requests.rend() ? latest->options : m_running->search().plan().options);
    } else if (!entries.empty()) {
        Q_EMIT changed(m_running);
    }
    for (const QString& outcome : outcomes) {
        Q_EMIT judged(outcome);
    }
}

void SearchRunner::rerank(const std::shared_ptr<Round>& round, const Parameters& options) {
    Request request{round, round->search().plan().options};
    for (const ParameterSpec& spec : optionTable()) {
        if (spec.effect == Effect::Live) {
            request.options.set(spec.key, options.value(spec.key));
        }
    }
    const auto waiting = std::find_if(m_requests.begin() + (m_ranking.isBusy() ? 1 : 0), m_requests.end(),
                                      [&](const Request& other) { return other.round == round; });
    if (waiting == m_requests.end()) {
        m_requests.push_back(request);
    } else {
        *waiting = request;
    }
    rankNext();
}

void SearchRunner::rankNext() {
    if (m_ranking.isBusy() || m_requests.empty()) {
        return;
    }
    const Request request = m_requests.front();
    m_ranking.start([candidates = request.round->list()->candidates(),
                     options = request.options](Job& /*job*/) { return rank(candidates, options); },
                    [this, request](Shortlist ranking) {
                        request.round->ranking = std::move(ranking);
                        request.round->list()->setOptions(request.options);
                        request.round->markChanged();
                        rankNext();
                        Q_EMIT changed(request.round);
                    });
}

} // namespace lifebench::search
