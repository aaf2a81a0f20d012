#include "ui/window/application.h"

#include "ui/widgets/background_pool.h"

namespace lifebench {

Application::~Application() {
    // Qt waits too, but only once it is half gone, and a picture that is still being drawn then aborts on its text.
    backgroundPool().waitForDone();
}

} // namespace lifebench
