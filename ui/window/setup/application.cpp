#include "ui/window/setup/application.h"

#include "ui/widgets/tasks/task.h"

namespace lifebench {

Application::~Application() {
    // A picture that is still being drawn would abort on its text once Qt is gone.
    Task::waitForAll();
}

} // namespace lifebench
