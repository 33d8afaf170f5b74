package tandem.format.price;

import java.util.List;
import tandem.format.source.Column;
import tandem.format.source.Sheet;

/** The columns of a price list, under the headings that providers and comparison sites give them. */
final class PriceColumns {
    static final Column TYPE = Column.text(
            "API Name",
            "Machine type",
            "Instance Type",
            "VM Size",
            "armSkuName",
            "VM Name",
            "VM Type",
            "Instance Name",
            "Name",
            "Type",
            "Instance",
            "Size",
            "SKU",
            "id",
            "Plan",
            "Flavor",
            "Shape",
            "Server type",
            "slug",
            "VM");
    static final Column VCPUS = Column.number(
            "vCPUs",
            "vCPU",
            "vCPU count",
            "guestCpus",
            "CPUs",
            "CPU",
            "vCores",
            "numberOfCores",
            "Cores",
            "Slots",
            "CPU cores",
            "Number of vCPUs");
    static final Column PRICE = Column.number(
            "Linux On Demand cost",
            "Linux Pay As You Go cost",
            "Linux On Demand",
            "On Demand",
            "On-Demand Linux pricing",
            "On Demand cost",
            "On Demand price",
            "Linux Pay As You Go",
            "Pay As You Go",
            "Linux price",
            "Price per hour",
            "Hourly price",
            "Cost per hour",
            "Hourly cost",
            "Price/hour",
            "Price",
            "Price USD",
            "Cost",
            "Hour",
            "Hourly",
            "Hourly rate",
            "Price hourly",
            "Price/hr",
            "Price/h",
            "Cost/hour",
            "Cost/hr",
            "Per hour",
            "USD/hour",
            "USD/hr",
            "USD per hour",
            "$/hr",
            "retailPrice",
            "Unit price",
            "Price per unit",
            "Price per month",
            "Monthly price",
            "Monthly cost",
            "Price monthly",
            "Price/month",
            "Price/mo",
            "Cost/month",
            "Cost per month",
            "Per month",
            "USD/month",
            "Monthly",
            "Month",
            "$/mo");
    static final Column NETWORK = Column.number(
            "Network Performance",
            "Expected network bandwidth",
            "Network bandwidth",
            "Egress bandwidth",
            "Bandwidth",
            "Bandwidth Mbps",
            "Bandwidth Gbps",
            "Network",
            "Network Mbps",
            "Network Gbps");
    static final Column MEMORY = Column.number(
            "Memory", "Instance Memory", "Memory GiB", "Memory GB", "Memory MB", "memoryInMB", "RAM", "RAM GB");
    static final Column MIPS = Column.number("MIPS", "MIPS per slot", "MIPS per vCPU");
    static final Column QUOTA = Column.number(
            "maxCount",
            "Max VMs",
            "Max instances",
            "Quota",
            "VM quota",
            "vCPU quota",
            "Quota vCPUs",
            "Core quota",
            "vCPU limit",
            "Max vCPUs");
    static final Column SHARED = Column.text("Shared CPU", "isSharedCpu", "Shared core", "Burstable");
    static final Column REGION = Column.text("Region", "Location", "armRegionName", "Region code", "Region name");
    static final Column ZONE = Column.text("Availability Zone", "Zone");
    static final Column ARCHITECTURE =
            Column.text("Architecture", "Arch", "CPU architecture", "Processor architecture");
    static final Column PROCESSOR = Column.text("Physical Processor", "Processor", "CPU platform");
    static final Column GPUS = Column.text("GPUs", "GPU", "GPU count", "Number of GPUs");

    private PriceColumns() {}

    /** Returns the layout of a list that has its prices in a given column. */
    static Sheet.Layout layout(Column price) {
        return new Sheet.Layout(
                List.of(
                        TYPE,
                        VCPUS,
                        price,
                        NETWORK,
                        MEMORY,
                        MIPS,
                        QUOTA,
                        SHARED,
                        REGION,
                        ZONE,
                        ARCHITECTURE,
                        PROCESSOR,
                        GPUS,
                        HourlyPrices.UNIT,
                        HourlyPrices.CURRENCY),
                found -> found.containsAll(List.of(TYPE, VCPUS, price)),
                "a price list needs columns for the type (such as \"API Name\" or \"Name\"), the \"vCPUs\" and the price (\""
                        + price.name() + "\""
                        + (price.equals(PRICE) ? ", \"Price\", or as --price-column names it)" : ")"));
    }
}
