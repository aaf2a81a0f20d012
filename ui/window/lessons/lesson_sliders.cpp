#include "ui/window/lessons/lesson_sliders.h"

#include "core/run/lesson_run.h"
#include "ui/document/lesson_guide.h"
#include "ui/document/parameter_form.h"
#include "ui/document/session.h"

#include <QVBoxLayout>

namespace lifebench {
namespace {

/// A form that asks for the room of its rows, and no more.
class SnugForm : public ParameterForm {
public:
    using ParameterForm::ParameterForm;

    [[nodiscard]] QSize sizeHint() const override { return widget()->sizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, widget()->sizeHint().height()}; }
};

} // namespace

LessonSliders::LessonSliders(const LessonGuide& guide, Otherwise otherwise) : m_guide(guide), m_otherwise(otherwise) {
    (new QVBoxLayout(this))->setContentsMargins({});
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&guide, &LessonGuide::stepChanged, this, &LessonSliders::refresh);
    // An edit may bring a setting into use. It may also come from the form that is then replaced.
    connect(&guide.session().document(), &Document::changed, this, &LessonSliders::refresh, Qt::QueuedConnection);
    refresh();
}

void LessonSliders::refresh() {
    Document& document = m_guide.session().document();
    QStringList keys;
    if (const LessonStep* step = m_guide.step()) {
        keys = step->sliders;
    } else if (m_otherwise == Otherwise::LeadingParameters) {
        for (const ParameterSpec& spec : document.model().info().parameters) {
            if (spec.leads && suitsSlider(spec) && spec.isUsed(document.parameters()) &&
                keys.size() < mostLessonSliders) {
                keys << spec.key;
            }
        }
    }
    if (std::exchange(m_keys, keys) == keys) {
        return;
    }
    delete std::exchange(m_form, nullptr);
    if (!keys.isEmpty()) {
        m_form = new SnugForm(document, keys);
        layout()->addWidget(m_form);
        connect(&document, &Document::changed, m_form, &QWidget::updateGeometry, Qt::QueuedConnection);
    }
    Q_EMIT changed();
}

} // namespace lifebench
