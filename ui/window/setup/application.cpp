#include "ui/window/setup/application.h"

#include "ui/widgets/tasks/task.h"
#include "ui/window/setup/checked_style.h"

namespace lifebench {

Application::Application(int& argc, char** argv) : QApplication(argc, argv) {
    setStyle(new CheckedStyle);
}

Application::~Application() {
    // A picture that is still being drawn would abort on its text once Qt is gone.
    Task::waitForAll();
}

} // namespace lifebench
