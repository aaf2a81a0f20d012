#pragma once

#include "ui/pictures/shot_dialog.h"

namespace lifebench {

/// Saves or copies a picture of the world.
class PictureDialog : public ShotDialog {
    Q_OBJECT
public:
    PictureDialog(std::shared_ptr<const Footage> footage, Session& session, QWidget* parent);

private:
    void save();
    void copy();
};

} // namespace lifebench
