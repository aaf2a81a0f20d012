#pragma once

#include "ui/shell/model_ui.h"

#include <QListWidget>

#include <thread>

namespace lifebench {

class Document;

/// A model's built-in presets. Their thumbnails are simulated in the background, so they cannot go out of date.
class PresetList : public QListWidget {
    Q_OBJECT
public:
    PresetList(const ModelUi& ui, const Document& document);
    ~PresetList() override;

Q_SIGNALS:
    void chosen(const QString& builtInName);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void markOpenPreset(const Preset& open);

    std::vector<Preset> m_presets;
    Interrupt m_interrupt;
    std::jthread m_painter;
};

} // namespace lifebench
