/**
 * What a column holds. A bare "Name" is a surname beside "Vorname", a first name beside
 * "Surname", and the whole name on its own.
 */
export type Role = "first" | "preferred" | "last" | "second-last" | "full" | "bare";

const HEADINGS: Record<Role, string> = {
  first: `first name, first names, first, forename, forenames, given name, given names, given,
    christian name, fname, prénom, prénoms, vorname, vornamen, voornaam, förnamn, fornavn, imię,
    primeiro nome, etunimi, имя, ім'я, jméno, keresztnév, adı, όνομα, שם פרטי, 名`,
  preferred: `preferred name, preferred first name, preferred forename, chosen name, known as,
    nickname, rufname, roepnaam, prénom d'usage`,
  last: `last name, last, surname, family name, lname, preferred surname, preferred last name,
    nom de famille, nom d'usage, nachname, familienname, apellido, apellidos, primer apellido,
    apellido 1, apellido paterno, cognome, sobrenome, apelido, achternaam, efternamn, etternavn,
    nazwisko, sukunimi, фамилия, прізвище, příjmení, vezetéknév, soyadı, επώνυμο, שם משפחה,
    姓`,
  "second-last": "segundo apellido, apellido 2, apellido materno",
  full: `full name, display name, student, students, pupil, pupils, child, children, learner,
    learners, player, players, participant, participants, élève, élèves, nom complet, nom prénom,
    nom et prénom, prénom nom, schüler, schülerin, schüler/in, schüler:innen, name vorname, alumno,
    alumnos, alumno/a, alumna, estudiante, estudiantes, nombre completo, apellidos y nombre,
    nombre y apellidos, apellidos nombre, alunno, aluno, leerling, last first, last name first name,
    surname forename, first and last name, фио, ученик, 姓名, 氏名, 名前, 이름, 성명, الاسم,
    adı soyadı, imię i nazwisko, nazwisko i imię, ονοματεπώνυμο, שם, שם מלא`,
  bare: "name, names, nom, noms, namen, nombre, nombres, nome, naam, namn, navn",
};

/** Letters and digits alone, so that case, accents, spaces and underscores make no difference. */
export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

const ROLES = new Map(
  (Object.entries(HEADINGS) as [Role, string][]).flatMap(([role, headings]) =>
    headings.split(",").map((heading): [string, Role] => [folded(heading), role]),
  ),
);

const OWNER = /^(?:(?:student|pupil|child|learner)s?|legal)+|(?:deleleve|delalumno)$/g;

export function roleOf(heading: string): Role | null {
  if (heading.length > 60) return null;
  const key = folded(heading.replace(/[([].*[)\]]/, ""));
  const ownerless = key.replace(OWNER, "");
  // "Student surname" and "Students' surname" both fold to the same start.
  return ROLES.get(key) ?? ROLES.get(ownerless) ?? ROLES.get(`s${ownerless}`) ?? null;
}
