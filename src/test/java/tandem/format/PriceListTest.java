package tandem.format;

import static org.assertj.core.api.Assertions.assertThat;
import static tandem.format.Inputs.options;
import static tandem.format.Inputs.refusalOf;
import static tandem.format.Inputs.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tandem.format.instance.InstanceReader;
import tandem.problem.CloudInstance;
import tandem.problem.VmType;

class PriceListTest {
    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    /** Returns each type as its id, slots, bandwidth per slot and hourly price. */
    private List<String> types(String list, String... more) {
        try {
            Path file = Files.writeString(folder.resolve("vms.csv"), list);
            String[] all = Stream.concat(Stream.of("vms=" + file, "input=1"), Arrays.stream(more))
                    .toArray(String[]::new);
            return ((CloudInstance) InstanceReader.load(options(all)).telling(notes::add))
                    .cloud().vmTypes().stream()
                            .map(type -> type.id() + " " + type.mapSlots() + " " + type.bandwidthMbps() + " "
                                    + type.pricePerHour())
                            .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Test
    void ec2CellsHaveUnitsAndWords() {
        assertThat(types(text("prices.csv")))
                .containsExactly("m5.large 2 5000 0.096", "c5.12xlarge 48 208.333 2.04", "m3.medium 1 500 0.067");
        assertThat(String.join("\n", notes))
                .contains(
                        "1 row with no price (u.metal on line 6)",
                        "1 burstable or shared-core type (t3.micro)",
                        "\"Moderate\" as 500",
                        "1000 MIPS");
    }

    @Test
    void filters() {
        String list = text("prices.csv");
        assertThat(types(list, "types=M*,t?.*,!*.medium", "burstable"))
                .containsExactly("m5.large 2 5000 0.096", "t3.micro 2 150 0.0104");
        assertThat(types(list, "memory-per-slot=4GiB")).containsExactly("m5.large 2 5000 0.096");
        assertThat(types(list, "price-column=linux reserved cost")).containsExactly("m5.large 2 5000 0.06");
        refusalOf(() -> types(list, "bandwidth=5")).contains("--bandwidth does not apply");
        refusalOf(() -> types(list, "types=x*")).contains("--types leaves no VM type", "m5.large");
    }

    @Test
    void googleAndAzureColumns() {
        assertThat(types(
                        "Machine type,vCPUs,Memory,Price\nf1-micro,shared,0.6 GB,$0.0076\ne2-small,2,2 GB,$0.02\nn1-standard-4,4,15 GB,$0.19\n",
                        "bandwidth=8000"))
                .containsExactly("n1-standard-4 4 2000 0.19");
        assertThat(
                        types(
                                "Name;vCPUs;Expected network bandwidth (Mbps);Linux Pay As You Go cost\nB2ms;2;;0,08 €\nD2 v3;2;1000;0,096 €\nL8s;8;2 / 3200;1,5 €\nTotal;12;;1,676\n"))
                .containsExactly("D2 v3 2 500 0.096", "L8s 8 400 1.5");
    }

    @Test
    void otherPeriodsAndUnits() {
        assertThat(
                        types(
                                "Name,vCPUs,Network,Price\na,4,4x 100 Gigabit,\"$1,460.00 monthly\"\nb,1,125 MB/s,$0.001 per minute\n"))
                .containsExactly("a 4 100000 2", "b 1 1000 0.06");
        assertThat(types("Name,vCPUs,Bandwidth (Gbps),Price (USD/month)\na,2,12.5,73\n"))
                .containsExactly("a 2 6250 0.1");
        assertThat(notes).contains("turned prices for 730 hours into hourly ones");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            commented-row.csv       |                                    | m5.large 2 500 0.096
            per-month.csv           |                                    | cx22 2 500 9/1460
            unit-column.csv         |                                    | m5.large 2 500 0.096; c5.xlarge 4 250 0.17
            cents.csv               |                                    | m5.large 2 500 0.096; c5.xlarge 4 250 0.17
            reserved.csv            | price-column=1 year reserved price | m5.large 2 500 0.06; c5.xlarge 4 250 0.107
            regions-with-spaces.csv | region=East US                     | D2s v5 2 500 0.096
            regions-with-spaces.csv | region=eastus2                     | D2s v5 2 500 0.09
            bare-bandwidth.csv      | bandwidth=800                      | x2-plain-8 8 100 0.4; x2-plain-4 4 200 0.2
            bare-bandwidth.csv      | bandwidth-unit=Gbps                | x2-plain-8 8 2000 0.4; x2-plain-4 4 2500 0.2
            """)
    void everydayLists(String file, String option, String expected) {
        String[] more = Stream.ofNullable(option).toArray(String[]::new);
        assertThat(String.join("; ", types(text("prices/" + file), more))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Name,vCPUs,Monthly~a,2,73                             |
            Name,vCPUs,Price (€/mo)~a,2,73                        |
            Name,vCPUs,Price~a,2,$876/yr                          |
            Name,vCPUs,Price~a,2,10¢                              |
            Name,vCPUs,Price~a,2,73                               | price-per=month
            Name,vCPUs,Price~,,USD/month~a,2,73                   |
            Name,vCPUs,retailPrice,unitOfMeasure~a,2,10,100 Hours |
            Name,vCPUs,Price (per vCPU-hour)~a,2,0.05             |
            Name,vCPUs,Min price~a,2,0.1                          | price-column=min price
            Name,vCPUs,3yr reserved (monthly)~a,2,73              | price-column=3yr reserved
            Name,vCPUs,Reserved (1 year)~a,2,0.1                  | price-column=reserved
            Name,vCPUs,Price per 3 years~a,2,2628                 | price-column=price per 3 years
            Modell,Kerne,Preis pro Monat~a,2,73                   | columns=type=Modell,vcpus=Kerne,price=Preis pro Monat
            Name,a~vCPUs,2~Price,0.1                              | transpose
            Name,vCPUs,Price,Region~a,2,0.1,US East (Ohio)~a,2,1,x | region=US East (Ohio)
            """)
    void everyWayToSayTenCentsAnHour(String list, String option) {
        assertThat(types(list.replace('~', '\n'), Stream.ofNullable(option).toArray(String[]::new)))
                .containsExactly("a 2 500 0.1");
    }

    @Test
    void aQuotaInVcpusCountsWholeVms() {
        assertThat(listed(Inputs.fixture("prices/quota-in-vcpus.csv")).maxCount())
                .hasValue(4);
    }

    @Test
    void aListIsFoundInAWorkbook() {
        assertThat(listed(Inputs.fixture("sheets/libreoffice.xlsx")).pricePerHour())
                .hasToString("0.096");
    }

    private VmType listed(Path file) {
        return ((CloudInstance)
                        InstanceReader.load(options("vms=" + file, "input=1")).telling(notes::add))
                .cloud()
                .vmTypes()
                .get(0);
    }

    @Test
    void aRowPerZone() {
        String list =
                "InstanceType,vCPUs,Price,SpotPrice,Region,AvailabilityZone\na,2.0,0.2,0.1,east,east-1\na,2.0,0.1,0.1,west,west-1\n,,9,9,east,east-1\n";
        assertThat(types(list)).containsExactly("a 2 500 0.2", "a 2 500 0.1");
        assertThat(types(list, "region=east")).containsExactly("a 2 500 0.2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Name,vCPUs,Price/a,2,-$0.10 hourly     | line 2, column "Price": the value for "a" must not be negative
            Name,vCPUs,Price/a,2,$-0.10            | line 2, column "Price": the value for "a" must not be negative
            Name,vCPUs,Price,MIPS/a,2,1,0          | line 2, column "MIPS": the value for "a" must be positive
            Name,vCPUs,Price/a,0,1                 | line 2, column "vCPUs": the value for "a" must be positive
            Name,vCPUs,Price/a,2,1/a,4,2           | line 3, column "Name": the type "a" is already on line 2
            Name,vCPUs,Price/a,2,1 to 2            | line 2, column "Price": "1 to 2" is not a price
            Name,vCPUs,Price/a,2,O.1O              | line 2, column "Price": "O.1O" is not a price
            Name,vCPUs,Price,Network/a,2,1,10      | line 2, column "Network": the bandwidth "10" has no unit
            Name,vCPUs,Price/a,2,unavailable       | no usable row: it has 1 row with no price (a on line 2)
            Name,vCPUs,Price/t2.micro,1,0.01       | every type is burstable
            Name,vCPUs,Price,Unit/a,2,1,each       | the unit "each" names no period
            Monthly prices/Name,vCPUs,Price/a,2,5  | --price-per
            Name,vCPUs,Price/a,2,$1/b,2,€1         | one currency
            {"Items": [{"retailPrice": 1}]}        | this is JSON
            "FormatVersion","v1.0"/"OfferCode","x" | bulk price file
            Name,Price/a,1                         | no header row
            """)
    void refuses(String list, String message) {
        refusalOf(() -> types(list.replace('/', '\n'))).contains("vms.csv", message);
    }
}
