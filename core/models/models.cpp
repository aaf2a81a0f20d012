#include "core/models/models.h"

#include "core/models/creatures/creature_model.h"
#include "core/models/ecosystem/ecosystem_model.h"
#include "core/models/floys/floy_model.h"
#include "core/models/particles/particle_model.h"
#include "core/models/problems/problem_model.h"
#include "core/support/error.h"

namespace lifebench {

const std::vector<const Model*>& allModels() {
    static const std::vector<const Model*> models{
        &particles::model(), &floys::model(), &creatures::model(), &ecosystem::model(), &problems::model(),
    };
    return models;
}

const Model& modelNamed(const QString& id) {
    QStringList ids;
    for (const Model* model : allModels()) {
        if (model->info().id.compare(id.trimmed(), Qt::CaseInsensitive) == 0) {
            return *model;
        }
        ids << model->info().id;
    }
    throw InputError(Core::tr("there is no model \"%1\"; the models are: %2").arg(excerpt(id), ids.join(", ")));
}

} // namespace lifebench
