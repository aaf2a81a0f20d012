#include "ui/lab/screening/search.h"

#include "core/lab/screening/options.h"
#include "core/support/parallel.h"
#include "ui/widgets/background_pool.h"

namespace lifebench::screening {

Search::Search(TaskBar& bar) : m_bar(bar) {
    constexpr int millisecondsBetweenLooks = 500;
    m_collecting.setInterval(millisecondsBetweenLooks);
    connect(&m_collecting, &QTimer::timeout, this, &Search::collect);
    connect(&bar, &TaskBar::busyChanged, this, [this] {
        if (!m_bar.isBusy()) {
            m_collecting.stop();
            collect();
            m_running.reset();
        }
    });
    connect(&m_ranking, &QFutureWatcherBase::finished, this, [this] {
        m_ranked->ranking = m_ranking.result();
        m_ranked->screening.options = m_requests.front().options;
        m_ranked->saved = false;
        const std::shared_ptr<Round> round = std::exchange(m_ranked, {});
        m_requests.erase(m_requests.begin());
        rankNext();
        Q_EMIT ranked(round);
    });
}

void Search::start(const std::shared_ptr<Round>& round) {
    m_running = round;
    m_inbox = std::make_shared<Inbox>();
    m_sinceStart.start();
    m_collecting.start();
    m_bar.start([screening = round->screening, inbox = m_inbox](TaskState& task) {
        const double allSteps = static_cast<double>(screening.size()) * static_cast<double>(screening.steps());
        std::atomic<Step> steps = 0;
        const auto deliver = [&](Candidate candidate) {
            const std::scoped_lock lock(inbox->mutex);
            inbox->candidates.push_back(std::move(candidate));
        };
        const auto countStep = [&] { task.share = static_cast<double>(++steps) / allSteps; };
        withThreads(0, [&] { batchOf(screening, countStep).run(task.interrupt, deliver); });
        return !task.interrupt.requested();
    });
}

void Search::collect() {
    {
        const std::scoped_lock lock(m_inbox->mutex);
        std::move(m_inbox->candidates.begin(), m_inbox->candidates.end(), std::back_inserter(m_running->candidates));
        m_inbox->candidates.clear();
    }
    m_running->milliseconds = m_sinceStart.elapsed();
    const auto latest = std::find_if(m_requests.rbegin(), m_requests.rend(),
                                     [this](const Request& request) { return request.round == m_running; });
    rerank(m_running, latest != m_requests.rend() ? latest->options : m_running->screening.options);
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
