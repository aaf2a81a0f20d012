#include "ui/models/particles/matrix/generator_menu.h"

#include "core/models/particles/design/generators.h"
#include "core/models/particles/design/recipes.h"
#include "core/models/particles/keys.h"
#include "ui/document/document.h"
#include "ui/widgets/dice.h"
#include "ui/widgets/messages.h"

#include <QMenu>
#include <QToolButton>

namespace lifebench::particles {
namespace {

class GeneratorMenu {
    Q_DECLARE_TR_FUNCTIONS(lifebench::particles::GeneratorMenu)
};

void drawFrom(const Recipe& recipe, Document& document) {
    Preset next = document.preset();
    next.seed = dice().bounded(10'000'000U);
    next.change(drawnWorld(recipe, next.seed));
    next.view.set(keys::size, 10.0); // The diameter that its inner radii are made for.
    document.edit(GeneratorMenu::tr("Generate: %1").arg(recipe.name.text()), next);
}

} // namespace

QWidget* createGeneratorButton(Document& document) {
    auto* button = new QToolButton;
    button->setObjectName("generate");
    button->setText(GeneratorMenu::tr("Generate"));
    describe(button, button->text(),
             GeneratorMenu::tr("Fill the rules in a classic way, or draw a whole world from a recipe."));
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    for (const Generator& generator : ruleGenerators()) {
        QAction* action = menu->addAction(generator.name.text(), button, [&document, &generator] {
            const Table rules = generator.rules(document.parameters().integer(keys::species), dice().generate());
            document.change(GeneratorMenu::tr("Generate: %1").arg(generator.name.text()), {{keys::rules, rules}});
        });
        action->setToolTip(generator.help.text());
    }
    menu->addSection(GeneratorMenu::tr("CodeParade's recipes"));
    for (const Recipe& recipe : codeParadeRecipes()) {
        QAction* action =
            menu->addAction(recipe.name.text(), button, [&document, &recipe] { drawFrom(recipe, document); });
        action->setToolTip(
            GeneratorMenu::tr("Restarts with a new world of %1 species and %2 particles, under CodeParade's physics.")
                .arg(recipe.species)
                .arg(recipe.count));
    }
    button->setMenu(menu);
    return button;
}

} // namespace lifebench::particles
