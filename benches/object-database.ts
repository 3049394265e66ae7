// Times loading the object database: npm run ts -- benches/object-database.ts [DATA_FOLDER]
import { diskFolder } from "../host-ts/cli/files/disk.ts";
import { openArchive } from "../host-ts/io/archive/mpq-archive.ts";
import { writeArchive } from "../host-ts/io/archive/mpq-writer.ts";
import { memorySource } from "../host-ts/io/bytes/byte-source.ts";
import { FileSystem } from "../host-ts/io/files/file-system.ts";
import { mountInstall } from "../host-ts/io/files/install.ts";
import { loadObjectDatabase } from "../host-ts/io/objects/object-database.ts";
import { buildTables } from "../pack/data/index.ts";

const RUNS = 21;

const warn = console.warn;
const [dataFolder] = process.argv.slice(2);
const pack = await openArchive(memorySource("pack", writeArchive(buildTables())));
const install = dataFolder ? (await mountInstall(diskFolder(dataFolder), warn)).layers : [];
const files = new FileSystem([pack, ...install], warn);

const times: number[] = [];
let units = 0;
for (let run = 0; run < RUNS; run++) {
  const start = performance.now();
  const objects = await loadObjectDatabase(files, { warn });
  times.push(performance.now() - start);
  units = objects.catalogs.unit.ids().length;
}
const median = times.toSorted((a, b) => a - b)[RUNS >> 1];
console.log(`${units} unit types: first load ${times[0].toFixed(1)} ms, median ${median.toFixed(1)} ms`);
