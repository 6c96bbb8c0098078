#include "core/classification/Classifier.h"
#include "core/models/BundledModels.h"
#include "core/models/ModelCardFormat.h"
#include "core/study/ShiromaResults.h"
#include "tests/support/TestUtils.h"

#include <QtEndian>

namespace micmend::test {

class ModelFileTest : public QObject {
    Q_OBJECT

    /// Returns `file` with each tensor stored as `Element` under `dtype`, and rounds its values likewise.
    template <typename Element>
    static QByteArray encodeWithPrecision(Safetensors& file, const QString& dtype)
    {
        const QByteArray original = file.toBytes();
        QJsonObject header =
            parseJson(original.sliced(8, qFromLittleEndian<qint64>(original.data()))).toObject();
        QByteArray data;
        for (auto& [name, tensor] : file.tensors) {
            const qsizetype begin = data.size();
            for (float& value : tensor.values) {
                const Element element(value);
                value = static_cast<float>(element);
                data.append(reinterpret_cast<const char*>(&element), sizeof(element));
            }
            header[name] = QJsonObject{{"dtype", dtype},
                                       {"shape", header[name].toObject()["shape"]},
                                       {"data_offsets", QJsonArray{begin, data.size()}}};
        }
        const QByteArray text = serializeJson(header).toUtf8();
        QByteArray length(8, 0);
        qToLittleEndian<qint64>(text.size(), length.data());
        return length + text + data;
    }

    static Safetensors loadConvMixerFile()
    {
        return loadModel(SOURCE_DIRECTORY "/tests/data/model/version-1.safetensors")->toSafetensors();
    }

private slots:
    void testUnexpectedTensorsAreRefusedByName()
    {
        Safetensors file = findModel("convmixer", Layout::Array, ModelTask::Classification)->toSafetensors();
        file.tensors["stem.norm.num_batches_tracked"] = {{}, {7}};
        QVERIFY(!Model::fromSafetensors(file).weights.contains("stem.norm.num_batches_tracked"));
        for (const auto& [name, tensor] : TensorMap(file.tensors)) {
            if (name.startsWith("blocks.0.") || name.startsWith("blocks.1."))
                file.tensors[QString(name).replace("blocks.0", "blocks.4").replace("blocks.1", "blocks.5")] =
                    tensor;
        }
        VERIFY_THROWS_ERROR("convmixer does not have: 24 (blocks.4.depthwise.conv.bias, ",
                            Model::fromSafetensors(file));
    }

    void testOtherPrecisionsLoad()
    {
        const auto verifyPrecision = []<typename Element>(Element, const QString& dtype) {
            Safetensors file = loadConvMixerFile();
            const QByteArray bytes = encodeWithPrecision<Element>(file, dtype);
            QVERIFY(Model::fromSafetensors(Safetensors::fromBytes(bytes)).weights == file.tensors);
        };
        verifyPrecision(Eigen::half(), "F16");
        verifyPrecision(Eigen::bfloat16(), "BF16");
        verifyPrecision(0.0, "F64");
        Safetensors file = loadConvMixerFile();
        VERIFY_THROWS_ERROR("has dtype “I8”", Safetensors::fromBytes(encodeWithPrecision<qint8>(file, "I8")));
    }

    void testWrapperPrefixesAreRemoved()
    {
        const Safetensors original = loadConvMixerFile();
        for (const QString prefix : {"module.", "_orig_mod.", "module._orig_mod."}) {
            Safetensors file{original.metadata, {}};
            for (const auto& [name, tensor] : original.tensors)
                file.tensors[prefix + name] = tensor;
            QVERIFY(Model::fromSafetensors(file).weights == original.tensors);
            file.tensors.insert(*original.tensors.begin());
            VERIFY_THROWS_ERROR("occurs twice", Model::fromSafetensors(file));
        }
    }

    void testParameterCountsMatchPublishedValues()
    {
        const Graph autoencoder = findArchitecture("autoencoder").buildGraph(4, 0);
        QCOMPARE(autoencoder.countParameters(), 787'572);
        const std::vector<TensorShape> shapes = autoencoder.inferShapes({4, 40, 496});
        QCOMPARE(shapes.back(), TensorShape({4, 40, 496}));
        QCOMPARE(std::ranges::max(shapes), TensorShape({256, 5, 62}));
        QCOMPARE(findArchitecture("convmixer").buildGraph(4, 9).countParameters(), 33'289);
        QCOMPARE(findArchitecture("dcase-baseline").buildGraph(4, 9).countParameters(), 17'577);
        QCOMPARE(findArchitecture("cnn").buildGraph(4, 9).countParameters(), 108'521);
        QCOMPARE(findArchitecture("cnn-shared").buildGraph(4, 9).countParameters(), 136'393);
        QCOMPARE(findArchitecture("ps-cnn").buildGraphWithRegression(4, 9).countParameters(), 3'278'386);
        QCOMPARE(
            findModel("ps-cnn", Layout::Array, ModelTask::Classification)->buildFullGraph().countParameters(),
            136'393);
    }

    /// tests/peers/exchange.py generated the file, with random weights and PyTorch's logits for a ramp input.
    void testPyTorchModelReproducesLogits()
    {
        const ModelPtr model = loadModel(SOURCE_DIRECTORY "/tests/data/model/version-1.safetensors");
        FeatureTensor ramp({1, 40, 50});
        ramp.getValues() = Eigen::ArrayXf::LinSpaced(2000, -80, -20);
        const Eigen::Map<const Eigen::ArrayXf> expected(model->weights.at("expected_logits").values.data(),
                                                        9);
        QVERIFY((Classifier(model).computeLogits(ramp, {0}).col(0) - expected).abs().maxCoeff() < 1e-5F);
    }

    void testPublishedMatricesReproducePublishedScores()
    {
        VERIFY_NEAR(published::getMissingDataConfusion().computeMacroF1(), 74.243685, 1e-6);
        VERIFY_NEAR(published::getSeventhIterationConfusion().computeMacroF1(), 82.085112, 1e-6);
        VERIFY_NEAR(published::getMissingDataConfusion().computeF1()[8], 16.1793, 1e-4);
        VERIFY_NEAR(published::getMissingDataConfusion().computeRowPercentages()(8, 0), 89.92, 0.005);
        QCOMPARE(published::getSeventhIterationConfusion().counts.sum(), 3654);
    }

    void testSafetensorsConformsToSpecification()
    {
        const QByteArray bytes = QByteArray::fromHex("3800000000000000") +
                                 R"({"w":{"dtype":"F32","shape":[2],"data_offsets":[0,8]}}  )" +
                                 QByteArray::fromHex("0000803f000000c0");
        const Safetensors file = Safetensors::fromBytes(bytes);
        QCOMPARE(file.tensors.at("w"), Tensor({{2}, {1, -2}}));
        QCOMPARE(file.toBytes().size(), bytes.size());
        QCOMPARE(Safetensors::fromBytes(file.toBytes()).tensors, file.tensors);
        for (qsizetype length = 0; length < bytes.size(); ++length)
            QVERIFY_THROWS_EXCEPTION(Error, Safetensors::fromBytes(bytes.first(length)));
    }

    void testModelRoundTrips()
    {
        const QTemporaryDir directory;
        const ModelPtr model = findModel("convmixer", Layout::Array, ModelTask::Classification);
        saveModel(*model, directory.filePath("copy.safetensors"));
        QCOMPARE(loadModel(directory.filePath("copy.safetensors"))->toSafetensors().toBytes(),
                 model->toSafetensors().toBytes());
    }

    void testInvalidModelsReportCause()
    {
        const Safetensors validFile =
            findModel("convmixer", Layout::Array, ModelTask::Classification)->toSafetensors();
        const auto loadModified = [&](const std::function<void(Safetensors&)>& modifyFile) {
            Safetensors file = validFile;
            modifyFile(file);
            return Model::fromSafetensors(file);
        };
        VERIFY_THROWS_ERROR("newer MicMend",
                            loadModified([](Safetensors& file) { file.metadata["format_version"] = "2"; }));
        VERIFY_THROWS_ERROR("features", loadModified([](Safetensors& file) {
                                file.metadata["front_end"].replace("320", "160");
                            }));
        VERIFY_THROWS_ERROR("head.bias",
                            loadModified([](Safetensors& file) { file.tensors.erase("head.bias"); }));
        VERIFY_THROWS_ERROR("NaN or infinite", loadModified([](Safetensors& file) {
                                file.tensors["head.bias"].values[0] = NAN;
                            }));
        VERIFY_THROWS_ERROR("not a classifier",
                            findModel("autoencoder", Layout::Array, ModelTask::Classification));
        VERIFY_THROWS_ERROR("neither a model file",
                            findModel("resnet", Layout::Array, ModelTask::Classification));
    }

    void testBundledModelsHaveCardsAndFitSizeLimit()
    {
        qsizetype bytes = 0;
        QStringList names;
        for (const ModelPtr& model : loadBundledModels()) {
            const ModelCard& card = model->card;
            VERIFY_CONTAINS(card.trainingDataDescription, "simulated");
            QVERIFY(!card.credits.isEmpty() && !card.commands.isEmpty() && card.scores.contains("clips"));
            QCOMPARE(model->stoppingRule.isEmpty(), model->architecture.task != ModelTask::Reconstruction);
            QCOMPARE(card.scores.contains("confusion"),
                     model->architecture.task == ModelTask::Classification);
            bytes += model->toSafetensors().toBytes().size();
            names.append(model->name);
        }
        QCOMPARE(names,
                 QStringList({"autoencoder-array", "autoencoder-distributed", "autoencoder-paper",
                              "cnn-array", "cnn-distributed", "cnn-shared-array", "convmixer-array",
                              "convmixer-distributed", "dcase-baseline-array", "dcase-baseline-distributed",
                              "masked-distributed", "masked-general", "ps-cnn-array"}));
        QVERIFY(bytes < 15'000'000);
    }

    void testAutoencodersAreSelectedByNameAndCardsGiveObjective()
    {
        const auto getObjective = [](const QString& name) {
            const ModelPtr model = findModel(name, Layout::Distributed, ModelTask::Reconstruction);
            const auto lines = formatModelCard(*model);
            return QMap(std::map(lines.begin(), lines.end())).value("Objective");
        };
        QVERIFY(!isModelFile(paperAutoencoderName));
        VERIFY_CONTAINS(getObjective(paperAutoencoderName), "Only to reconstruct");
        VERIFY_CONTAINS(getObjective("autoencoder"), "perturbed by 4 dB");
    }
};

REGISTER_TEST(ModelFileTest)

} // namespace micmend::test

#include "ModelFileTest.moc"
