import type { ReactNode } from 'react';
import { Link, useParams } from 'wouter';
import { Loaded } from '../parts/loaded.tsx';
import { Page } from '../parts/section.tsx';
import { SiteChecklist } from './checklist.tsx';
import { DocumentList } from './document-list.tsx';
import { DocumentForm } from './form/document-form.tsx';
import { PARTS, type Part } from './parts.ts';
import { PortfolioEditor } from './portfolio/portfolio-editor.tsx';
import { PublishBadge, PublishFailure } from './publish-state.tsx';
import { useDocuments, useSite } from './use-site.ts';

export default function SitePage(): ReactNode {
  const site = useSite();
  const { part: id } = useParams<{ part?: string }>();
  const chosen = PARTS.find((part) => part.id === id);

  const actions = (
    <>
      {site.data && <PublishBadge state={site.data.state} />}
      <a href={chosen?.page ?? '/'} target="_blank" className="button button-quiet">
        View site
      </a>
    </>
  );
  return (
    <Page title="Site" actions={actions}>
      <Loaded query={site}>
        {(data) => (
          <>
            <PublishFailure site={data} />
            {data.studioUrl ? <StudioLink url={data.studioUrl} /> : <Editor chosen={chosen} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function StudioLink({ url }: { url: string }): ReactNode {
  return (
    <>
      <div className="space-y-4">
        <p className="lede">
          Your words, prices and pictures live in Sanity. Publish a change there, and it is live
          here in a few seconds.
        </p>
        <a href={url} target="_blank" className="button button-primary">
          Open the Studio
        </a>
      </div>
      <SiteChecklist />
    </>
  );
}

/** With no part in the address it opens on the checklist, and under that the portfolio. */
function Editor({ chosen }: { chosen: Part | undefined }): ReactNode {
  const part = chosen ?? PARTS[0];
  return (
    <>
      {!chosen && <SiteChecklist />}
      <nav
        aria-label="Parts of the site"
        className="tabs max-sm:grid max-sm:grid-cols-[repeat(4,auto)] max-sm:gap-0 max-sm:*:shadow-[inherit]"
      >
        {PARTS.map(({ id, name }) => (
          <Link
            key={id}
            href={`/admin/site/${id}`}
            aria-current={id === part?.id ? 'page' : undefined}
            className="tab"
          >
            {name}
          </Link>
        ))}
      </nav>
      {part && <PartEditor part={part} />}
    </>
  );
}

function PartEditor({ part: { type, fields, list } }: { part: Part }): ReactNode {
  return (
    <Loaded query={useDocuments(type)}>
      {({ documents }) => {
        if (!fields) return <PortfolioEditor documents={documents} />;
        if (list)
          return <DocumentList type={type} fields={fields} list={list} documents={documents} />;
        return <DocumentForm type={type} fields={fields} document={documents[0]} />;
      }}
    </Loaded>
  );
}
