#include "ui/charts/export_dialog.h"

#include "core/support/error.h"
#include "core/support/files.h"
#include "ui/charts/plot_geometry.h"
#include "ui/widgets/background.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace lifebench {
namespace {

/// Unset if both fields are empty; an empty one takes its end from `fitted`.
std::optional<Range> typedRange(const std::array<QLineEdit*, 2>& fields, Range fitted) {
    if (!fields[0]->isEnabled() || (fields[0]->text().isEmpty() && fields[1]->text().isEmpty())) {
        return std::nullopt;
    }
    const auto end = [](const QLineEdit* field, double fallback) {
        const ParameterSpec anyNumber{.key = {}, .label = {}, .help = {}, .minimum = -1e15, .maximum = 1e15};
        return field->text().isEmpty() ? fallback : typedNumber(field->text(), anyNumber, field->accessibleName());
    };
    const Range range{end(fields[0], fitted.low), end(fields[1], fitted.high)};
    if (range.span() <= std::max(std::abs(range.high) * 1e-9, 1e-12)) {
        throw InputError(ExportDialog::tr("An axis must end above where it starts"));
    }
    return range;
}

} // namespace

ExportDialog::ExportDialog(Figure figure, const QStringList& chosenKeys, QWidget* parent)
    : QDialog(parent), m_figure(std::move(figure)), m_form(new QFormLayout), m_preview(new QLabel),
      m_title(new QLineEdit(m_figure.title)) {
    setWindowTitle(tr("Export Chart"));
    m_previewTimer.setSingleShot(true);
    m_previewTimer.setInterval(60);
    describe(m_title, tr("Title"), tr("The title above the chart. Leave it empty for none."));
    m_form->addRow(tr("&Title"), m_title);
    for (const Chart& chart : std::as_const(m_figure.charts)) {
        auto* box = new QCheckBox(QString(chart.title).replace(u'&', "&&"));
        describe(box, chart.title, tr("Include this chart."));
        box->setChecked(chosenKeys.contains(chart.key));
        m_form->addRow(m_choices.isEmpty() ? tr("Charts") : QString(), box);
        m_choices << box;
        connect(box, &QCheckBox::toggled, this, &ExportDialog::followChoice);
    }
    m_xRange = addRange(tr("X axis"));
    m_yRange = addRange(tr("Y axis"));
    if (const std::optional<Range> zoomed = m_figure.charts.value(0).xRange) {
        m_xRange[0]->setText(displayNumber(std::floor(zoomed->low), locale()));
        m_xRange[1]->setText(displayNumber(std::ceil(zoomed->high), locale()));
    }
    const PageSetup usual;
    m_width = addNumber(tr("Width (mm)"), PageSetup::sideMillimetres, usual.millimetres.width(), 5);
    m_height = addNumber(tr("Height (mm)"), PageSetup::sideMillimetres, usual.millimetres.height(), 5);
    m_fontSize = addNumber(tr("Font size (pt)"), {4, 36}, usual.fontPoints, 1);
    m_resolution = addNumber(tr("PNG resolution (dpi)"), {50, 600}, usual.dotsPerInch, 50);

    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setTextFormat(Qt::PlainText);
    m_preview->setWordWrap(true);
    m_preview->setMinimumSize(360, 300);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copy = buttons->addButton(tr("C&opy"), QDialogButtonBox::ActionRole);
    describe(copy, tr("Copy"), tr("Put the picture on the clipboard."));
    QPushButton* saveAs = buttons->addButton(tr("&Save…"), QDialogButtonBox::ActionRole);
    describe(saveAs, tr("Save"), tr("Save as SVG, PDF or PNG, or the numbers as CSV."));

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_preview, 0, 0);
    grid->addLayout(m_form, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    saveAs->setDefault(true);
    resize(920, 600);

    connect(&m_previewTimer, &QTimer::timeout, this, &ExportDialog::refreshPreview);
    connect(m_title, &QLineEdit::textChanged, &m_previewTimer, qOverload<>(&QTimer::start));
    connect(m_height, &NumberBox::committed, this, [this] { m_heightWasSet = true; });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(saveAs, &QPushButton::clicked, this, &ExportDialog::save);
    connect(copy, &QPushButton::clicked, this, [this, copy] {
        if (attempt(this, tr("The chart was not copied."),
                    [this] { QApplication::clipboard()->setImage(figureImage(this->figure(), page())); })) {
            pointOut(copy, tr("Copied"));
        }
    });
    followChoice();
}

NumberBox* ExportDialog::addNumber(const QString& name, Range range, double value, double increment) {
    auto* box = new NumberBox(
        {.key = name, .label = {}, .help = {}, .minimum = range.low, .maximum = range.high, .increment = increment});
    box->setValue(value);
    describe(box, name, tr("From %L1 to %L2.").arg(range.low).arg(range.high));
    m_form->addRow(name, box);
    connect(box, &NumberBox::committed, &m_previewTimer, qOverload<>(&QTimer::start));
    connect(box, &NumberBox::rejected, box, [box](const QString& message) { pointOut(box, message); });
    return box;
}

ExportDialog::RangeFields ExportDialog::addRange(const QString& name) {
    const RangeFields fields{new QLineEdit, new QLineEdit};
    const QString help = tr("Leave it empty to fit the data. The y axis can be set when one chart is chosen.");
    describe(fields[0], tr("%1 start").arg(name), help);
    describe(fields[1], tr("%1 end").arg(name), help);
    auto* row = new QHBoxLayout;
    for (QLineEdit* field : fields) {
        field->setPlaceholderText(field == fields[0] ? tr("from") : tr("to"));
        field->setMaximumWidth(6 * fontMetrics().height());
        row->addWidget(field);
        connect(field, &QLineEdit::textChanged, &m_previewTimer, qOverload<>(&QTimer::start));
    }
    m_form->addRow(name, row);
    return fields;
}

qsizetype ExportDialog::chosenCount() const {
    return std::count_if(m_choices.begin(), m_choices.end(), [](const QCheckBox* box) { return box->isChecked(); });
}

Figure ExportDialog::figure() const {
    if (chosenCount() == 0) {
        throw InputError(tr("Choose at least one chart"));
    }
    Figure chosen{m_title->text(), {}, m_figure.csv};
    for (qsizetype index = 0; index < m_choices.size(); ++index) {
        if (m_choices[index]->isChecked()) {
            Chart& chart = chosen.charts.emplace_back(m_figure.charts[index]);
            chart.xRange.reset();
            chart.xRange = typedRange(m_xRange, xRangeOf(chart));
            chart.yRange = typedRange(m_yRange, yRangeOf(chart, xRangeOf(chart), 7));
        }
    }
    return chosen;
}

PageSetup ExportDialog::page() const {
    return {{m_width->value(), m_height->value()}, m_fontSize->value(), qRound(m_resolution->value())};
}

void ExportDialog::followChoice() {
    for (QLineEdit* field : m_yRange) {
        field->setEnabled(chosenCount() == 1);
    }
    if (!m_heightWasSet) {
        m_height->setValue(PageSetup::forCharts(chosenCount()).millimetres.height());
    }
    m_previewTimer.start();
}

void ExportDialog::resizeEvent(QResizeEvent* /*event*/) {
    m_previewTimer.start();
}

void ExportDialog::keyPressEvent(QKeyEvent* event) {
    // Return in a number commits it to the preview, and should not also save.
    const bool commits = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!commits || qobject_cast<NumberBox*>(focusWidget()) == nullptr) {
        QDialog::keyPressEvent(event);
    }
}

void ExportDialog::refreshPreview() {
    PageSetup fitted = page();
    const QSizeF pixels = fitted.millimetres.scaled(m_preview->size() * devicePixelRatio(), Qt::KeepAspectRatio);
    fitted.dotsPerInch = std::max(1, static_cast<int>(pixels.width() / fitted.millimetres.width() * 25.4));
    try {
        QPixmap picture = QPixmap::fromImage(figureImage(figure(), fitted));
        picture.setDevicePixelRatio(devicePixelRatio());
        m_preview->setPixmap(picture);
    } catch (const Error& error) {
        m_preview->setText(asSentence(error.message()));
    }
}

void ExportDialog::save() {
    const QList<FileType> types{
        {tr("SVG drawing"), "svg"}, {tr("PDF document"), "pdf"}, {tr("PNG picture"), "png"}, {tr("CSV table"), "csv"}};
    attempt(this, tr("The chart was not saved."), [&] {
        const Figure chosen = figure();
        const SaveTarget target = askWhereToSave(this, tr("Save Chart"), chosen.title, types);
        if (target.path.isEmpty()) {
            return;
        }
        const auto write = [chosen, path = target.path, setup = page(), suffix = types[target.type].suffix] {
            writeFile(path, figureFile(chosen, setup, suffix));
        };
        // A drawing is thinned and needs this thread, but the table of a run has every sample.
        if (types[target.type].suffix != u"csv" || chosen.csv) {
            write();
            accept();
            return;
        }
        writeInBackground(this, tr("The chart was not saved."), write, [this] { accept(); });
    });
}

} // namespace lifebench
