#include "ui/widgets/number_box.h"

#include "core/support/error.h"
#include "core/text/number_text.h"

#include <QLineEdit>
#include <QWheelEvent>

#include <algorithm>

namespace lifebench {
namespace {

double toDigits(double value, int digits) {
    return QString::number(value, 'g', digits).toDouble();
}

} // namespace

QString displayNumber(double value, const QLocale& locale) {
    return formatNumber(value == std::floor(value) ? value : toDigits(value, 6)).replace(u'.', locale.decimalPoint());
}

double typedNumber(const QString& text, const ParameterSpec& spec, const QString& name) {
    // Where a fraction makes no sense, 4,000 is four thousand. Elsewhere the locale decides what it means.
    const bool commaIsDecimal = QLocale().decimalPoint() == u",";
    std::optional<double> number =
        parseNumber(text, commaIsDecimal && spec.isWhole() ? DecimalMark::Comma : DecimalMark::Point);
    if (!number || (commaIsDecimal && !spec.isWhole())) {
        number = parseNumber(text);
    }
    if (!number) {
        throw InputError(Core::tr("%1 is \"%2\", which is not a number").arg(name, excerpt(text)));
    }
    spec.checkNumber(*number, name);
    return *number;
}

double nudged(double value, double increments, const ParameterSpec& spec) {
    const double sum = value + increments * spec.increment;
    const double tidy = spec.isWhole() ? std::round(sum) : std::round(sum * 1e9) / 1e9;
    return std::clamp(tidy + 0.0, spec.minimum, spec.maximum);
}

Gesture Burst::gesture() {
    constexpr qint64 pauseMilliseconds = 700;
    if (!m_sinceLast.isValid() || m_sinceLast.elapsed() > pauseMilliseconds) {
        m_gesture = newGesture();
    }
    m_sinceLast.start();
    return m_gesture;
}

NumberBox::NumberBox(ParameterSpec spec) : m_spec(std::move(spec)) {
    setFocusPolicy(Qt::StrongFocus);
    setAccelerated(true);
    showValue();
    connect(this, &QAbstractSpinBox::editingFinished, this, &NumberBox::commitText);
    connect(this, &QAbstractSpinBox::editingFinished, this, [this] { m_burst.end(); });
}

void NumberBox::setValue(double value) {
    if (value != m_value) {
        m_value = value;
        showValue();
    }
}

void NumberBox::showValue() {
    lineEdit()->setText(displayNumber(m_value, locale()));
    update();
}

bool NumberBox::holdsTypedText() const {
    // The line edit's own flag will not do: the spin box clears it before it reports the edit.
    return text() != displayNumber(m_value, locale());
}

void NumberBox::commitText() {
    if (!holdsTypedText()) {
        return;
    }
    try {
        m_value = typedNumber(text(), m_spec, accessibleName());
        showValue();
        Q_EMIT committed(m_value, Gesture::None);
    } catch (const InputError& error) {
        showValue();
        Q_EMIT rejected(error.message());
    }
}

void NumberBox::stepBy(int steps) {
    commitText();
    setValue(nudged(m_value, steps, m_spec));
    Q_EMIT committed(m_value, m_burst.gesture());
}

QSize NumberBox::sizeHint() const {
    return QAbstractSpinBox::sizeHint() + QSize(fontMetrics().horizontalAdvance("0000000"), 0);
}

QAbstractSpinBox::StepEnabled NumberBox::stepEnabled() const {
    return StepEnabled()
        .setFlag(StepUpEnabled, m_value < m_spec.maximum)
        .setFlag(StepDownEnabled, m_value > m_spec.minimum);
}

void NumberBox::wheelEvent(QWheelEvent* event) {
    if (hasFocus()) {
        QAbstractSpinBox::wheelEvent(event);
    } else {
        event->ignore();
    }
}

void NumberBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && holdsTypedText()) {
        showValue();
    } else {
        QAbstractSpinBox::keyPressEvent(event);
    }
}

} // namespace lifebench
