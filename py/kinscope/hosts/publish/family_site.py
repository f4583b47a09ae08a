"""From a family tree file to a folder that any static host can serve."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from kinscope.export import make_copy
from kinscope.hosts.publish.folder import copy_into, foreign_entries, replacing, require_usable, write_into
from kinscope.hosts.publish.originals import Originals
from kinscope.hosts.publish.summary import Summary
from kinscope.hosts.site import SiteError, require_built, require_readable
from kinscope.hosts.tree_file import person_for, read_file
from kinscope.privacy import Living, Policy, View, Views
from kinscope.query.places import use_site
from kinscope.ui.site.contents import MANIFEST, PAGE, TEMPLATES, Contents
from kinscope.ui.site.release import SERVICE_WORKER, Release
from kinscope.ui.site.uploads import SitePictures
from kinscope.wording.catalogue import ENGLISH, Catalogue
from kinscope.wording.people import name_of


def publish(
    site: Path,
    tree: Path,
    folder: Path,
    today: date,
    *,
    title: str = "",
    language: Catalogue = ENGLISH,
    home: str | None = None,
    living: Living = Living.HIDDEN,
    encoding: str | None = None,
    picture_folders: Sequence[Path] = (),
) -> Summary:
    """Raises SiteError, and then leaves `folder` as it was."""
    require_built(site)
    use_site(site)
    require_readable(tree)
    require_usable(folder, tree, site)
    file = read_file(tree, encoding)
    views = Views(file.tree, today)
    view = views[living.policy]
    if not view.visible_people():
        raise SiteError(
            "There is nobody to publish: everyone in this file is marked private or may be living."
        )
    first = file.tree.home if home is None else _chosen_home(views[Policy.EVERYTHING], view, home)
    originals = Originals(file, tree.parent)
    clearance = originals.clearance(picture_folders)

    release = Release.read((site / SERVICE_WORKER).read_bytes())
    page, manifest = (site / PAGE).read_bytes(), (site / MANIFEST).read_bytes()

    with replacing(folder) as draft:
        copy_into(draft, site, (path for path in release.for_family_site() if path not in TEMPLATES))
        (draft / "pictures").mkdir()
        pictures = SitePictures(clearance, originals.read, partial(write_into, draft))
        copy = make_copy(views, first, pictures.name, today, living=living)
        contents = Contents(copy.gedcom, title, living, today, language=language)
        for path, content in contents.files(release, page, manifest, pictures.paths()).items():
            write_into(draft, path, content)
        files = (path for path in draft.rglob("*") if path.is_file())
        sizes = {path.relative_to(draft).as_posix(): path.stat().st_size for path in files}

    return Summary(
        folder=folder,
        is_cut_short=file.is_cut_short,
        home=name_of(view, copy.home),
        people=len(view.visible_people()),
        living_included=len(views[Policy.PUBLIC].hidden_people() - view.hidden_people()),
        hidden=Counter(filter(None, map(view.hidden, view.hidden_people()))),
        living=living,
        copy=copy,
        album=pictures.album,
        file_sizes=sizes,
        foreign=foreign_entries(folder),
        passages=[(name_of(view, one.person), one) for one in copy.omissions],
    )


def _chosen_home(everyone: View, published: View, id: str) -> int:
    person = person_for("--home", everyone, id)
    if hidden := published.hidden(person):
        raise SiteError(f"--home: {id} counts as {hidden}, so is not published. Choose someone else.")
    return person
