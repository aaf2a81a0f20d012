#include "ui/document/import_notice.h"

#include "ui/document/session.h"
#include "ui/widgets/banner.h"

namespace lifebench {

// NOLINTNEXTLINE(misc-no-recursion): it comes round again only on a click.
void showImportNotice(const Opened& opened, Session& session, Banner& banner) {
    if (opened.readings.empty()) {
        if (!opened.notices.isEmpty()) {
            banner.tell(opened.notices.join(u' '));
        }
        return;
    }
    Opened other = opened;
    std::ranges::rotate(other.readings, other.readings.begin() + 1);
    other.adopt(other.readings.front());
    const Changes changes =
        changesBetween(opened.preset.model->info().parameters, opened.preset.parameters, other.preset.parameters);
    banner.offer(opened.notices.join(u' '), other.readings.front().offer, [other, changes, &session, &banner] {
        Preset next = session.document().preset();
        next.change(changes);
        session.openRun().restart(other.readings.front().offer, next);
        showImportNotice(other, session, banner);
    });
}

} // namespace lifebench
