#include "core/run/lesson.h"

namespace lifebench {

SharedLesson::SharedLesson(Lesson lesson)
    : m_lesson(lesson.steps.empty() ? nullptr : std::make_shared<const Lesson>(std::move(lesson))) {}

bool SharedLesson::operator==(const SharedLesson& other) const {
    return m_lesson == other.m_lesson || (m_lesson && other.m_lesson && *m_lesson == *other.m_lesson);
}

} // namespace lifebench
