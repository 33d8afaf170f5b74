package tandem.format.instance;

import java.io.IOException;
import java.io.Writer;
import java.util.stream.IntStream;
import tandem.format.JsonObject;
import tandem.format.JsonOut;
import tandem.format.Version;
import tandem.problem.Cloud;
import tandem.problem.CloudInstance;
import tandem.problem.CloudJob;
import tandem.problem.Instance;
import tandem.problem.Job;
import tandem.problem.Machines;
import tandem.problem.SchedulingInstance;
import tandem.problem.Task;
import tandem.problem.VmType;

/** Writes an instance as JSON that reads back equal: every key, every stage a list, and a job a line. */
public final class InstanceWriter {
    private InstanceWriter() {}

    /** Writes the instance. A cap that is not set, such as a deadline, is left out, and so is an unused key of version 2. */
    public static void write(Instance instance, Writer out) throws IOException {
        JsonOut.write(document(instance), out);
    }

    /** Returns the instance as a JSON value. */
    public static JsonObject document(Instance instance) {
        JsonObject document = JsonObject.of("version", Version.of(instance)).with("name", instance.name());
        if (instance instanceof SchedulingInstance scheduling) {
            document.put("machines", machines(scheduling.machines()));
            document.put("objective", scheduling.objective().key());
            document.put("preemptive", scheduling.preemptive());
            document.put("jobs", JsonOut.each(scheduling.jobs(), InstanceWriter::job));
        } else if (instance instanceof CloudInstance cloud) {
            document.put("cloud", cloud(cloud.cloud()));
            document.put("jobs", JsonOut.each(cloud.jobs(), InstanceWriter::cloudJob));
        }
        return document;
    }

    private static Object job(Job job) {
        JsonObject object = JsonObject.of("id", job.id())
                .with("release", job.release())
                .with("weight", job.weight())
                .withEach("map", job.maps(), InstanceWriter::task)
                .withEach("reduce", job.reduces(), InstanceWriter::task);
        if (job.shuffle().signum() > 0) {
            object.put("shuffle", job.shuffle());
        }
        job.due().ifPresent(time -> object.put("due", time));
        job.deadline().ifPresent(time -> object.put("deadline", time));
        return object;
    }

    private static Object task(Task task) {
        return task.machinesListed().isEmpty()
                ? task.shortestTime()
                : IntStream.range(0, task.machinesListed().getAsInt())
                        .mapToObj(task::timeOn)
                        .toList();
    }

    private static Object cloud(Cloud cloud) {
        JsonObject object = JsonObject.of("blockMb", JsonOut.exact(cloud.blockMb()))
                .with("mapStartSeconds", JsonOut.exact(cloud.mapStartSeconds()))
                .with("mapTransferFactor", JsonOut.exact(cloud.mapTransferFactor()))
                .with("shuffleSecondsPerVm", JsonOut.exact(cloud.shuffleSecondsPerVm()))
                .with("shuffleTransferFactor", JsonOut.exact(cloud.shuffleTransferFactor()))
                .with("transfer", cloud.transfer().key())
                .with("billingSeconds", JsonOut.exact(cloud.billingSeconds()));
        cloud.totalDeadline().ifPresent(cap -> object.put("totalDeadline", JsonOut.exact(cap)));
        if (cloud.minimumBillingSeconds().signum() > 0) {
            object.put("minimumBillingSeconds", JsonOut.exact(cloud.minimumBillingSeconds()));
        }
        cloud.maxSlots().ifPresent(quota -> object.put("maxSlots", quota));
        if (cloud.fixedPricePerHour().signum() > 0) {
            object.put("fixedPricePerHour", JsonOut.exact(cloud.fixedPricePerHour()));
        }
        object.put("vmTypes", JsonOut.each(cloud.vmTypes(), InstanceWriter::vmType));
        return object;
    }

    private static Object vmType(VmType type) {
        JsonObject object = JsonObject.of("id", type.id())
                .with("mapSlots", type.mapSlots())
                .with("reduceSlots", type.reduceSlots())
                .with("mips", JsonOut.exact(type.mips()))
                .with("bandwidthMbps", JsonOut.exact(type.bandwidthMbps()))
                .with("pricePerHour", JsonOut.exact(type.pricePerHour()));
        type.maxCount().ifPresent(count -> object.put("maxCount", count));
        type.region().ifPresent(region -> object.put("region", region));
        return object;
    }

    private static Object cloudJob(CloudJob job) {
        JsonObject object = JsonObject.of("id", job.id())
                .with("inputMb", JsonOut.exact(job.inputMb()))
                .with("shuffleMb", JsonOut.exact(job.shuffleMb()))
                .with("mapMi", JsonOut.exact(job.mapMi()))
                .with("reduceMi", JsonOut.exact(job.reduceMi()))
                .with("maxMaps", job.maxMaps());
        job.deadline().ifPresent(cap -> object.put("deadline", JsonOut.exact(cap)));
        job.budget().ifPresent(cap -> object.put("budget", JsonOut.exact(cap)));
        return object;
    }

    /** Returns pools as a JSON value. */
    public static Object machines(Machines pools) {
        return pools.shared()
                ? JsonObject.of("shared", pools.map())
                : JsonObject.of("map", pools.map()).with("reduce", pools.reduce());
    }
}
