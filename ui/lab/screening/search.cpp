#include "ui/lab/screening/search.h"

#include "core/lab/screening/options.h"
#include "core/support/parallel.h"
#include "ui/lab/screening/map_painter.h"
#include "ui/widgets/background_pool.h"

namespace lifebench::screening {

Search::Search(TaskBar& bar) : m_bar(bar) {
    constexpr int millisecondsBetweenLooks = 500;
    m_collecting.setInterval(millisecondsBetweenLooks);
    connect(&m_collecting, &QTimer::timeout, this, &Search::collect);
    connect(&bar, &TaskBar::busyChanged, this, [this] {
        if (!m_bar.isBusy()) {
            end();
        }
    });
    connect(&m_ranking, &QFutureWatcherBase::finished, this, [this] {
        m_ranked->ranking = m_ranking.result();
        m_ranked->screening.options = m_requests.front().options;
        m_ranked->saved = false;
        const std::shared_ptr<Round> round = std::exchange(m_ranked, {});
        m_requests.erase(m_requests.begin());
        rankNext();
        Q_EMIT changed(round);
    });
}

void Search::begin(const std::shared_ptr<Round>& round, const std::function<bool(TaskState&)>& work) {
    m_running = round;
    m_sinceLook.start();
    m_collecting.start();
    m_bar.start([work](TaskState& task) {
        bool whole = false;
        withThreads(0, [&] { whole = work(task); });
        return whole;
    });
}

void Search::end() {
    m_collecting.stop();
    collect();
    const std::shared_ptr<Round> round = std::exchange(m_running, {});
    Q_EMIT changed(round);
    if (!m_mail->wishes.empty()) { // The work has ended, so nothing else holds the mail.
        QTimer::singleShot(0, this, [this, round] {
            if (!m_running) {
                explore(round, 0);
            }
        });
    }
}

void Search::screen(const std::shared_ptr<Round>& round) {
    begin(round, [screening = round->screening, known = round->candidates, mail = m_mail](TaskState& task) {
        const auto deliver = [&](const Candidate& candidate) {
            const std::scoped_lock lock(mail->mutex);
            mail->candidates.push_back(candidate);
        };
        std::vector<Candidate> candidates = known;
        const double ofTries = known.empty() ? 1.0 / (screening.confirms() ? 3 : 1) : 0;
        if (known.empty()) {
            const double allSteps = static_cast<double>(screening.size()) * static_cast<double>(screening.steps());
            std::atomic<Step> steps = 0;
            const auto countStep = [&] { task.share = ofTries * static_cast<double>(++steps) / allSteps; };
            batchOf(screening, countStep).run(task.interrupt, [&](const Candidate& candidate) {
                candidates.push_back(candidate);
                deliver(candidate);
            });
        }
        return !task.interrupt.requested() &&
               confirmFinalists(screening, candidates, task.interrupt, [&](const Candidate& finalist) {
                   const double gain = finalist.lasts == true ? (1 - ofTries) / screening.options.real("keep") : 0;
                   task.share = std::min(0.99, task.share + gain);
                   deliver(finalist);
               });
    });
}

void Search::explore(const std::shared_ptr<Round>& round, std::int64_t budget) {
    begin(round, [atlases = round->atlases, budget, mail = m_mail](TaskState& task) {
        std::vector<Atlas> own = atlases;
        return takeOn(own, budget, *mail, task);
    });
}

void Search::steer(const std::shared_ptr<Round>& round, const Wish& wish) {
    {
        const std::scoped_lock lock(m_mail->mutex);
        m_mail->wishes.push_back(wish);
    }
    if (!m_running) {
        explore(round, 0);
    }
}

bool Search::takeOn(std::vector<Atlas>& atlases, std::int64_t budget, Mail& mail, TaskState& task) {
    const auto spent = [](const Atlas& atlas) { return atlas.standing().evaluations; };
    const auto spentByAll = [&] { return static_cast<double>(spent(atlases.front()) + spent(atlases.back())); };
    const double before = spentByAll();
    for (;;) {
        std::unique_lock lock(mail.mutex);
        std::optional<Wish> wish;
        if (!mail.wishes.empty()) {
            wish = mail.wishes.front();
            mail.wishes.pop_front();
        }
        lock.unlock();
        // The atlas and its control take turns, so that they can be compared at any moment.
        const auto next = wish ? atlases.begin() : std::ranges::min_element(atlases, {}, spent);
        if (!wish && spent(*next) >= budget) {
            return true;
        }
        if (!wish) {
            task.share = (spentByAll() - before) / std::max(1.0, 2 * static_cast<double>(budget) - before);
        }
        const std::optional<Atlas::Entry> entry =
            wish ? grant(*wish, *next, mail, task.interrupt) : next->nextBatch(budget, task.interrupt);
        if (!entry) {
            return false;
        }
        next->record(*entry);
        lock.lock();
        mail.entries.emplace_back(next - atlases.begin(), *entry);
    }
}

std::optional<Atlas::Entry> Search::grant(const Wish& wish, const Atlas& atlas, Mail& mail,
                                          const Interrupt& interrupt) {
    if (const auto* aim = std::get_if<std::optional<QRect>>(&wish)) {
        return Atlas::Entry{
            .kind = Atlas::Entry::Kind::Aimed, .evaluations = atlas.standing().evaluations, .aim = *aim};
    }
    const Atlas::FindPtr find = atlas.judge(std::get<QJsonValue>(wish), interrupt);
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

void Search::collect() {
    std::unique_lock lock(m_mail->mutex);
    const auto candidates = std::exchange(m_mail->candidates, {});
    const auto entries = std::exchange(m_mail->entries, {});
    const QStringList outcomes = std::exchange(m_mail->outcomes, {});
    lock.unlock();
    m_running->milliseconds += m_sinceLook.restart();
    std::vector<Candidate>& known = m_running->candidates;
    for (const Candidate& candidate : candidates) {
        if (candidate.lasts) {
            *std::ranges::find(known, candidate.number, &Candidate::number) = candidate;
        } else {
            known.push_back(candidate);
        }
    }
    for (const auto& [place, entry] : entries) {
        m_running->atlases[place].record(entry);
        m_running->saved = false;
    }
    if (m_running->atlas() == nullptr) {
        const auto latest = std::find_if(m_requests.rbegin(), m_requests.rend(),
                                         [this](const Request& request) { return request.round == m_running; });
        rerank(m_running, latest != m_requests.rend() ? latest->options : m_running->screening.options);
    } else if (!entries.empty()) {
        Q_EMIT changed(m_running);
    }
    for (const QString& outcome : outcomes) {
        Q_EMIT judged(outcome);
    }
}

void Search::rerank(const std::shared_ptr<Round>& round, const Parameters& options) {
    Request request{round, round->screening.options};
    for (const ParameterSpec& spec : optionTable()) {
        if (spec.effect == Effect::Live) {
            request.options.set(spec.key, options.value(spec.key));
        }
    }
    const auto waiting = std::find_if(m_requests.begin() + (m_ranked ? 1 : 0), m_requests.end(),
                                      [&](const Request& other) { return other.round == round; });
    if (waiting == m_requests.end()) {
        m_requests.push_back(request);
    } else {
        *waiting = request;
    }
    rankNext();
}

void Search::rankNext() {
    if (!m_ranked && !m_requests.empty()) {
        m_ranked = m_requests.front().round;
        m_ranking.setFuture(
            inBackground([candidates = m_ranked->candidates, options = m_requests.front().options]() mutable {
                return rank(std::move(candidates), options);
            }));
    }
}

} // namespace lifebench::screening
