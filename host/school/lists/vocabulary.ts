// The words that school lists use. Whatever is missing here is left to place and shape.

/** Letters and digits alone, so that case, accents, spaces and underscores make no difference. */
export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

const listed = (words: string) => words.split(",").map(folded);
const setOf = (words: string) => new Set(listed(words));

const PUPILS = `student, students, pupil, pupils, child, children, learner, learners, player,
  players, participant, participants, élève, élèves, étudiant, enfant, schüler, schülerin,
  schüler/in, schüler:innen, alumno, alumnos, alumno/a, alumna, estudiante, estudiantes, alunno,
  alunni, studente, aluno, alunos, leerling, leerlingen, elev, elever, oppilas, uczeń, žák, tanuló,
  öğrenci, siswa, murid, học sinh, ученик, учащийся, учень, μαθητής, תלמיד, طالب, الطالب, الطالبة,
  学生, 學生, 生徒, 児童, 학생`;

const STAFF = `teacher, teachers, class teacher, co-teacher, staff, tutor, instructor, assistant,
  teaching assistant, ta, aide, admin, administrator, principal, headteacher, proctor, observer,
  organizer, organiser, co-organizer, owner, host, editingteacher, non-editing teacher, manager,
  enseignant, enseignante, enseignants, professeur, professeure, maîtresse, organisateur, lehrer,
  lehrerin, lehrkraft, lehrkräfte, klassenlehrer, klassenlehrerin, klassenleitung, organisator,
  profesor, profesora, profesores, maestro, maestra, docente, professor, professora, insegnante,
  leraar, leerkracht, docent, lärare, lærer, opettaja, nauczyciel, wychowawca, učitel, öğretmen,
  giáo viên, учитель, вчитель, классный руководитель, מורה, معلم, المعلم, المعلمة, 教师, 老师, 班主任, 教師, 担任, 교사`;

const FAMILY = `parent, parents, guardian, guardians, carer, relative, contact, contacts, mother,
  father, emergency, responsable, responsables, mère, père, eltern, mutter, vater,
  erziehungsberechtigte, erziehungsberechtigter, padre, madre, padres, apoderado, acudiente,
  responsável, genitore, ouder, ouders, vårdnadshavare, huoltaja, rodzic, opiekun, veli, родитель,
  родителя, родители, 家长, 家長, 保護者, 학부모`;

/**
 * What a column holds. A bare "Name" is a surname beside "Vorname", a first name beside
 * "Surname", and the whole name on its own. `leading` is a family name that is said first.
 */
const NAME_HEADINGS = {
  first: `first name, first names, first, forename, forenames, given name, given names, given,
    christian name, fname, prénom, prénoms, vorname, vornamen, voornaam, förnamn, fornavn, imię,
    imiona, primeiro nome, primer nombre, etunimi, eesnimi, prenume, имя, ім'я, jméno, keresztnév,
    utónév, adı, nama depan, tên, όνομα, שם פרטי, الاسم الأول, 名`,
  preferred: `preferred name, preferred first name, preferred forename, chosen name, known as,
    nickname, rufname, roepnaam, prénom d'usage, prénom usuel, kutsumanimi, tilltalsnamn`,
  last: `last name, last, surname, family name, lname, long name, langname, nom de famille,
    nom de naissance, nachname, familienname, zuname, apellido, apellidos, primer apellido,
    apellido 1, apellido paterno, cognome, cognoms, sobrenome, apelido, achternaam, efternamn,
    efternavn, etternavn, nazwisko, sukunimi, perekonnanimi, фамилия, прізвище, příjmení,
    priezvisko, prezime, priimek, vezetéknév, soyadı, soyadi, soyad, nama belakang, επώνυμο,
    שם משפחה, اسم العائلة, นามสกุล, 姓`,
  "preferred-last": "preferred surname, preferred last name, nom d'usage",
  "second-last": "segundo apellido, apellido 2, apellido materno",
  particle: "tussenvoegsel, tussenvoegsels, voorvoegsel, voorvoegsels, namenszusatz",
  leading: "họ, họ đệm, họ lót, họ và tên đệm, họ và chữ lót, họ tên đệm, tên đệm",
  full: `${PUPILS}, full name, display name, nom complet, nom prénom, nom et prénom, prénom nom,
    name vorname, vollständiger name, nombre completo, apellidos y nombre, apellidos y nombres,
    nombre y apellidos, apellidos nombre, nome completo, cognome e nome, nome e cognome,
    nominativo, last first, last name first name, surname forename, first and last name, фио,
    фамилия имя, піб, 姓名, 氏名, 名前, 이름, 성명, الاسم, اسم, الاسم الكامل, adı soyadı, adi soyadi,
    ad soyad, imię i nazwisko, nazwisko i imię, ime i prezime, prezime i ime, nume și prenume,
    họ và tên, họ tên, nama lengkap, ονοματεπώνυμο, שם, שם מלא, نام و نام خانوادگی, नाम, ชื่อ-สกุล,
    ชื่อ-นามสกุล`,
  bare: `name, names, nom, noms, namen, nombre, nombres, nome, naam, namn, navn, nama, nume, név,
    nimi, ชื่อ`,
};

const OTHER_HEADINGS = {
  serial: `no, nr, n°, nº, №, num, number, lfd nr, lp, stt, tt, s/n, sl no, sr no, roll no, sıra, sıra no,
    № п/п, م, الرقم, 序号, 番号, 번호`,
  id: `id, id number, user id, sis user id, sis id, sourced id, participant id, upn, uln, ine,
    admission number, adno, identifier, matricule, matrícula, nia, nis, nisn, pesel, 学号, 学籍番号`,
  /** Brothers and sisters may share these. */
  address: `email, e-mail address, mail, courriel, correo, username, user name, login,
    sis login id, benutzername`,
  birth: `dob, date of birth, birth date, birthday, date naissance, date de naissance, né(e) le,
    geburtsdatum, geburtstag, fecha de nacimiento, data di nascita, geboortedatum, ngày sinh,
    дата рождения, 出生日期, 生年月日`,
  group: `class, class name, section, reg, reg group, form, homeroom, group, classe, libellé classe,
    division, klasse, klasse name, clase, grupo, turma, klas, groep, klasa, sınıf, lớp, класс, 班级`,
  role: "role, roles, rôle, rolle, rol, ruolo, rola, user type, роль, 角色",
  status: "status, enrolment status, enrollment status, statut, estado, situação",
  other: `gender, sex, sexe, sexo, geschlecht, giới tính, 性别, age, phone, telephone, address, town,
    city, school, house, year, year group, grade, level, niveau, institution, department, notes,
    comments, remarks, score, middle name, middle names, отчество, relationship, signature`,
};

export type NameKind = keyof typeof NAME_HEADINGS;
/** `adult` heads something about a parent or a teacher. */
export type Kind = NameKind | keyof typeof OTHER_HEADINGS | "adult";

export const namesPupils = (kind: Kind | null | undefined): kind is NameKind =>
  !!kind && kind in NAME_HEADINGS;

const KINDS = new Map(
  Object.entries({ ...NAME_HEADINGS, ...OTHER_HEADINGS }).flatMap(([kind, headings]) =>
    listed(headings).map((heading) => [heading, kind as Kind] as const),
  ),
);

const [PUPIL_WORDS, STAFF_WORDS, FAMILY_WORDS] = [setOf(PUPILS), setOf(STAFF), setOf(FAMILY)];

/** Whose name it is, before or after the heading proper: "Student surname", "Nom de l'élève". */
const OWNERS = [
  ...PUPIL_WORDS,
  ...listed(`legal, of student, of the student, of pupil, of the pupil, of child, of the child,
    of learner, обучающегося, de l'élève, de l'enfant, des schülers, des kindes, del alumno, del alumno/a,
    del estudiante, do aluno, dell'alunno, elevens, oppilaan, ucznia, žáka, ученика, учащегося,
    peserta didik, התלמיד`),
]
  .sort((a, b) => b.length - a.length)
  .join("|");
const OWNER = new RegExp(`^(?:(?:${OWNERS})s?){1,2}|(?:${OWNERS})$`, "gu");

const wordsIn = (text: string) =>
  text
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .split(/[^\p{L}\p{M}]+/u)
    .map(folded);

export const isStaff = (text: string): boolean => STAFF_WORDS.has(folded(text));
export const isAdult = (text: string): boolean => isStaff(text) || FAMILY_WORDS.has(folded(text));
export const mentionsAdult = (text: string): boolean =>
  isAdult(text) || wordsIn(text).some((word) => word.length > 2 && isAdult(word));

/** The same for "Name", "Name 2" and "Name (continued)". */
export const headingKey = (heading: string): string =>
  folded(heading.replace(/[([].*[)\]]/, "")).replace(/\d$/, "");

export function kindOf(heading: string): Kind | null {
  if (heading === "#") return "serial";
  if (heading.length > 60 || heading.includes("@") || !/[\p{L}№]/u.test(heading)) return null;
  const exact = KINDS.get(folded(heading));
  if (exact) return exact;
  if (mentionsAdult(heading)) return "adult";
  const key = headingKey(heading);
  const ownerless = key.replace(OWNER, "");
  // "Student surname" and "Students' surname" both fold to the same start.
  const kind = KINDS.get(key) ?? KINDS.get(ownerless) ?? KINDS.get(`s${ownerless}`) ?? null;
  // "Pupil 3" stands in for a child, and "Student number" is no mere count of the rows.
  if (PUPIL_WORDS.has(key) && /\d/.test(heading)) return null;
  return kind === "serial" && ownerless !== key ? "id" : kind;
}

/** Headings that are also somebody's name, and so count only beside another heading. */
const ALSO_NAMES = setOf("họ, tên, nama, nume, név, nimi");
export const isAlsoName = (heading: string): boolean => ALSO_NAMES.has(folded(heading));

/** A meeting makes presenters of everyone unless it is told not to. */
const PUPIL_ROLES = setOf("attendee, presenter, member, guest, teilnehmer, referent, mitglied");
export const isPupilRole = (text: string): boolean =>
  PUPIL_WORDS.has(folded(text)) || PUPIL_ROLES.has(folded(text));

const GONE = setOf(`to be deleted, deleted, inactive, withdrawn, left, leaver, dropped, transferred,
  unenrolled, archived, inactif, radié, sorti, inaktiv, ausgetreten, abgemeldet, baja,
  inactivo, inativo, transferido, transferida`);
export const isGone = (status: string): boolean => GONE.has(folded(status));

const SEXES = setOf(`male, female, boy, girl, masculin, féminin, garçon, fille, männlich, weiblich,
  masculino, femenino, feminino, 男, 女, 남, 여, ذكر, أنثى`);
export const isSex = (text: string): boolean => SEXES.has(folded(text));

/** The rows that gradebooks and registers put among their pupils. */
const LABELS = setOf(`points possible, points, date, student test, test student, total, totals, sum,
  count, average, class average, overall average, mean, median, moyenne, durchschnitt, summe,
  gesamt, promedio, totale, totaal, razem, toplam, jumlah, tổng cộng, итого, всего, المجموع, 合计,
  合計, 平均, 합계, null, tbc, end of report, boys, girls, garçons, filles, jungen, mädchen, niños,
  niñas, meninos, meninas, maschi, femmine, jongens, meisjes, chłopcy, dziewczęta, мальчики,
  девочки, 男生, 女生, 男子, 女子`);

const TALLY =
  /^(?:(?:total|count|number of|anzahl|effectif|page|seite|página)\b.*\d|\d+ (?:pupils|students|children|boys|girls|rows|records|élèves|schüler|alumnos)|(?:printed|generated|exported|created|source)\b[: ]|#\s|#[A-Z/0]+[!?]$|#?n\/a$)/i;

export const isLabel = (text: string): boolean => LABELS.has(folded(text)) || TALLY.test(text);
/** "Boys 12". */
export const isCount = (text: string): boolean => isLabel(text.replace(/[ :=(]*\d+\)?$/, ""));

const TITLE_WORDS = setOf(`class, classe, klasse, clase, klassenliste, list, liste, lista, roster,
  register, year, grade, period, form, group, groupe, gruppe, grupo, team, table, school, école,
  schule, grundschule, escuela, escola, scuola, turma, math, maths, export, report, класс, список,
  primary, elementary, academy, college, collège, gymnasium, colegio, term, set, room`);

export const hasTitleWord = (text: string): boolean =>
  wordsIn(text).some((word) => TITLE_WORDS.has(word)) || /名单|名單|名簿|명단/.test(text);

export const hasHonorific = (name: string): boolean =>
  /^(?:mrs?|ms|mx|miss|dr|prof|herr|frau|mme|madame|monsieur|sra?|dhr|mevr)\.? \p{L}/iu.test(name);
