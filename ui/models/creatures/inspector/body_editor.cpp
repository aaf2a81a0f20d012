#include "ui/models/creatures/inspector/body_editor.h"

#include "core/models/creatures/genome/validity.h"
#include "ui/models/creatures/inspector/blueprint.h"
#include "ui/models/creatures/inspector/timing_diagram.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace lifebench::creatures {

BodyEditor::BodyEditor(Inspection& inspection)
    : m_inspection(inspection), m_verdict(headingLabel({})),
      m_try(textButton(tr("Watch It Go"), tr("Leave the editor, and replay this body in the arena."))) {
    setAutoFillBackground(true);
    auto* canvas = new Blueprint(inspection);
    setFocusProxy(canvas);
    m_verdict->setObjectName("verdict");
    m_verdict->setTextFormat(Qt::PlainText);
    m_verdict->setWordWrap(true);
    m_verdict->setAlignment(Qt::AlignTop);
    m_verdict->setMinimumHeight(2 * fontMetrics().lineSpacing() + 6); // Or all below would jump during a drag.
    auto* help = new QLabel(tr(
        "Double-click to add a joint, and drag to move it. Drag with Shift from one joint to another to add a muscle. Delete removes the selected part. Drag a red bar to change when its muscle pulls."));
    help->setWordWrap(true);
    QToolButton* blank = textButton(tr("Blank Canvas"), tr("Start a body from nothing. Undo brings this one back."));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(blank);
    buttons->addWidget(m_try);
    buttons->addStretch();
    auto* side = new QVBoxLayout;
    side->addWidget(m_verdict);
    side->addWidget(help);
    side->addWidget(new TimingDiagram(inspection), 1);
    side->addLayout(buttons);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 2, 4, 2);
    row->addWidget(canvas, 3);
    row->addLayout(side, 2);

    connect(blank, &QToolButton::clicked, this, [this] { m_inspection.adopt(tr("Blank Canvas"), {}); });
    connect(m_try, &QToolButton::clicked, this, &BodyEditor::tryWanted);
    connect(&inspection, &Inspection::changed, this, &BodyEditor::refresh);
    refresh();
}

void BodyEditor::refresh() {
    const std::optional<Flaw> flaw = findFlaw(m_inspection.genome());
    m_verdict->setText(flaw ? asSentence(flaw->message()) : m_inspection.name() + ": " + m_inspection.result());
    m_try->setEnabled(!flaw);
}

} // namespace lifebench::creatures
