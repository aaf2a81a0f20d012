#include "ui/document/look_menu.h"

#include "core/parameters/look_keys.h"
#include "ui/document/document.h"
#include "ui/view/look.h"

#include <QMenu>

namespace lifebench {
namespace {

class LookMenu {
    Q_DECLARE_TR_FUNCTIONS(lifebench::LookMenu)
};

Preset dressed(Preset preset, const ReadyLook& look) {
    for (const Change& setting : look.settings) {
        preset.view.set(setting.key, setting.value);
    }
    return preset;
}

void takeLook(Document& document, const ReadyLook& look) {
    document.edit(LookMenu::tr("Look: %1").arg(look.name.text()), dressed(document.preset(), look));
}

} // namespace

bool hasLooks(const Document& document) {
    return document.preset().view.declares(look::keys::glow);
}

void addReadyLooks(QMenu& menu, Document& document) {
    for (const ReadyLook& look : readyLooks()) {
        menu.addAction(look.name.text(), &document, [&document, &look] { takeLook(document, look); });
    }
}

void takeNextLook(Document& document) {
    const std::vector<ReadyLook>& looks = readyLooks();
    const auto present = std::ranges::find_if(
        looks, [&](const ReadyLook& look) { return dressed(document.preset(), look) == document.preset(); });
    takeLook(document, looks.end() - present > 1 ? *std::next(present) : looks.front());
}

} // namespace lifebench
