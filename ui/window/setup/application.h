#pragma once

#include <QApplication>

namespace lifebench {

/// The application of every program that shows the window.
class Application : public QApplication {
public:
    Application(int& argc, char** argv);

    /// Waits for background work, which its owners have only asked to stop.
    ~Application() override;
};

} // namespace lifebench
