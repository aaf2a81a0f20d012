#include "ui/search/round_autosave.h"

#include "core/formats/lab/search/search_copy.h"

namespace lifebench::search {
namespace {

constexpr int millisecondsBetweenCopies = 1500;

} // namespace

RoundAutosave::RoundAutosave(QString folder)
    : m_folder(std::move(folder)), m_soon(millisecondsBetweenCopies, [this] { catchUp(); }) {}

void RoundAutosave::follow(const std::shared_ptr<Round>& round) {
    if (!m_behind.contains(round)) {
        m_behind << round;
    }
    m_soon.request();
}

void RoundAutosave::catchUp() {
    for (const std::shared_ptr<Round>& round : std::exchange(m_behind, {})) {
        if (round->saved || !round->hasResults()) {
            continue;
        }
        if (!round->copy) {
            round->copy = std::make_shared<SafetyCopy>(AutosaveFile::create(m_folder, SearchCopy::suffix));
        }
        round->copy->write([copy = SearchCopy{copyOf(round->searches), round->milliseconds}](
                               AutosaveFile& file) { file.write(copy.bytes()); },
                           [this](const QString& error, int rest) {
                               m_soon.setDelay(std::max(millisecondsBetweenCopies, rest));
                               if (!std::exchange(m_hasFailed, !error.isEmpty()) && m_hasFailed) {
                                   Q_EMIT failed(error);
                               }
                           });
    }
}

} // namespace lifebench::search
