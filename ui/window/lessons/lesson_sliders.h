#pragma once

#include <QWidget>

namespace lifebench {

class LessonGuide;
class ParameterForm;

/// The few parameters that the present step of a lesson offers.
class LessonSliders : public QWidget {
    Q_OBJECT
public:
    /// What it shows while there is no lesson.
    enum class Otherwise : std::uint8_t { Nothing, LeadingParameters };

    LessonSliders(const LessonGuide& guide, Otherwise otherwise);

    [[nodiscard]] bool isEmpty() const { return m_keys.isEmpty(); }

Q_SIGNALS:
    void changed();

private:
    void refresh();

    const LessonGuide& m_guide;
    Otherwise m_otherwise;
    QStringList m_keys;
    ParameterForm* m_form = nullptr;
};

} // namespace lifebench
