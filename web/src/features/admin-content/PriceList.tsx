import { t } from 'i18next';
import { Upload } from 'lucide-react';
import { useController } from 'react-hook-form';
import { z } from 'zod';
import { useUses } from '@/api/mechanics';
import { group, kept, optionalChoice, toggle, type Field } from '@/features/admin/form';
import { Edit } from '@/features/admin/publish/Publish';
import { write } from '@/intent';
import { TextField } from '@/ui';

const MAX_BYTES = 4 * 1024 * 1024;

function FileInput({ name }: { name: string }) {
  const { field, fieldState } = useController<Record<string, Blob | null>>({ name });
  return (
    <div className="admin-wide">
      <TextField
        ref={field.ref}
        label={t('admin-content:prices.file')}
        type="file"
        accept=".csv,.tsv,.txt,text/csv"
        error={fieldState.error}
        onChange={(event) => field.onChange(event.target.files?.[0] ?? null)}
      />
    </div>
  );
}

const file: Field<Blob> = {
  schema: z.custom<Blob>().superRefine((chosen: Blob | null, context) => {
    if (!chosen) context.addIssue('noFile');
    else if (chosen.size > MAX_BYTES) context.addIssue('largeFile');
  }),
  draft: () => null,
  render: (name) => <FileInput name={name} />,
};

export function PriceList() {
  const uses = useUses();
  return (
    <Edit
      label={t('admin-content:prices.action')}
      look={{ variant: 'primary', icon: Upload }}
      field={() =>
        group({
          file,
          encoding: optionalChoice(t('admin-content:prices.encoding'), 'UTF-8', [
            { value: 'windows-1252', label: t('admin-content:prices.excel') },
          ]),
          upgradable: uses('upgrade')
            ? toggle(t('admin-content:prices.upgradable'))
            : kept<boolean>(),
        })
      }
      send={({ file, ...how }, query) =>
        write.POST('/api/admin/catalog/import', {
          params: { query: { ...query, ...how } },
          body: file,
        })
      }
    >
      {t('admin-content:prices.note')}
    </Edit>
  );
}
