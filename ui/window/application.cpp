#include "ui/window/application.h"

#include <QThreadPool>

namespace lifebench {

Application::~Application() {
    // Qt waits too, but only once it is half gone, and a picture that is still being drawn then aborts on its text.
    QThreadPool::globalInstance()->waitForDone();
}

} // namespace lifebench
