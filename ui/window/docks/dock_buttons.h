#pragma once

#include <QWidget>

namespace lifebench {

class DockLayout;

/// A row of buttons that open and close the docks which are kept aside.
class DockButtons : public QWidget {
public:
    explicit DockButtons(const DockLayout& layout);
};

} // namespace lifebench
